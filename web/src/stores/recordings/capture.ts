/** One take from the microphone, which is open only while it lasts. */
import { audioContext } from "../../sound/audio";
import { makeWayForMicrophone } from "../../sound/audio-session";
import type { Take } from "../../sound/recording";
import { VoiceProblem } from "./problem";
import { decode, levelOf, takeFrom } from "./takes";

const TICK_MS = 40;
const LONGEST_MS = 5000;
const CLOSING_PAUSE_MS = 900;
const SPEECH = 0.012;
// A shorter sound is a click, and must not count as the start of speech.
const SPEECH_TICKS = 3;
// These filters are made for phone calls, and cut the soft start of a lone syllable.
const UNPROCESSED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

/** Plain HTTP has no microphone. */
export const canRecord = () => Boolean(navigator.mediaDevices && window.MediaRecorder);

/** Ends at a pause after speech, or at `stop`. `onLevel` is first called when it is time to speak. */
export async function capture(stop: AbortSignal, onLevel: (level: number) => void): Promise<Take> {
  const closed = makeWayForMicrophone();
  const stream = await navigator.mediaDevices
    .getUserMedia({ audio: UNPROCESSED })
    .catch((error) => {
      closed();
      throw new VoiceProblem(error.name === "NotAllowedError" ? "denied" : "no_microphone");
    });
  const recording = await record(stream, stop, onLevel).finally(() => {
    for (const track of stream.getTracks()) track.stop();
    closed();
  });
  const take = await decode(await recording.arrayBuffer()).then(takeFrom, () => null);
  if (!take) throw new VoiceProblem("silent");
  return take;
}

async function record(stream: MediaStream, stop: AbortSignal, onLevel: (level: number) => void) {
  const recorder = new MediaRecorder(stream, { audioBitsPerSecond: 128000 });
  const recorded = new Promise<Blob>((resolve) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
  });
  const context = audioContext();
  const meter = context?.createAnalyser();
  const input = context?.createMediaStreamSource(stream);
  if (meter) input?.connect(meter);
  const recent = new Float32Array(meter?.fftSize ?? 1);

  recorder.start();
  let [quietest, loudest, loudTicks] = [1, 0, 0];
  const limit = performance.now() + LONGEST_MS;
  for (let end = limit; performance.now() < end && !stop.aborted; ) {
    meter?.getFloatTimeDomainData(recent);
    const level = levelOf(recent);
    onLevel(level);
    // The meter reads exactly zero while the microphone is still opening.
    if (recent[0]) quietest = Math.min(quietest, level);
    loudest = Math.max(loudest, level);
    if (level > Math.max(SPEECH, 4 * quietest, 0.1 * loudest) && ++loudTicks >= SPEECH_TICKS) {
      end = Math.min(limit, performance.now() + CLOSING_PAUSE_MS);
    }
    await new Promise((resolve) => setTimeout(resolve, TICK_MS));
  }
  input?.disconnect();
  if (recorder.state !== "inactive") recorder.stop();
  return recorded;
}
