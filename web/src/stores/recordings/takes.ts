/** From what the microphone heard to a take: trimmed, level, mono 16-bit WAV. */

import type { Take } from "../../sound/recording";
import { wavOf } from "../../sound/wav";

const RATE = 22050;
const FRAME = 220;
// Kept around the loud part: an f or an h begins too softly to be told from the room.
const MARGIN = 12 * FRAME;
// Anything shorter is the click of a key or a tap on the glass.
const SHORTEST_FRAMES = 5;
const SILENCE = 0.004;
const LOUDNESS = 0.16;
const CEILING = 0.9;

export const levelOf = (samples: ArrayLike<number>) =>
  Math.sqrt(Array.from(samples).reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);

export async function decode(audio: ArrayBuffer): Promise<Float32Array> {
  return (await new OfflineAudioContext(1, 1, RATE).decodeAudioData(audio)).getChannelData(0);
}

/** Null if nothing stands out from the noise of the room. */
export function takeFrom(samples: Float32Array): Take | null {
  const levels = Array.from({ length: Math.floor(samples.length / FRAME) }, (_, frame) =>
    levelOf(samples.subarray(frame * FRAME, (frame + 1) * FRAME)),
  );
  const hiss = [...levels].sort((a, b) => a - b)[Math.floor(levels.length / 10)] ?? 0;
  const threshold = Math.max(SILENCE, 3 * hiss, 0.04 * Math.max(...levels));
  const startsSpeech = (_: number, at: number) =>
    levels.slice(at, at + SHORTEST_FRAMES).filter((l) => l > threshold).length === SHORTEST_FRAMES;
  const first = levels.findIndex(startsSpeech);
  if (first < 0) return null;
  const end = levels.findLastIndex(startsSpeech) + SHORTEST_FRAMES;

  const speech = samples.subarray(Math.max(0, first * FRAME - MARGIN), end * FRAME + MARGIN);
  const loudness = levelOf(levels.slice(first, end).filter((level) => level > threshold));
  const peak = speech.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(LOUDNESS / loudness, CEILING / peak);
  const fade = (at: number) => Math.min(1, at / FRAME, (speech.length - at) / FRAME);
  return wavOf(
    speech.map((sample, at) => sample * gain * fade(at)),
    RATE,
  );
}
