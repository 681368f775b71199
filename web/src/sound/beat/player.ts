/** Plays the loop, under whatever is being said. */
import { effect } from "@preact/signals";
import { audioContext } from "../audio";
import { isSpeaking } from "../speech";
import { type Feel, RATE, renderLoop } from "./loop";
import { beatVolume } from "./volume";

const DUCKED_DB = -12;
/** Time constants, in seconds. It gives way at once, and comes back gently. */
const GLIDE = { down: 0.015, up: 0.2 };

const loops: Partial<Record<Feel, AudioBuffer>> = {};
let firstBeatAt = 0;

function bufferOf(context: AudioContext, feel: Feel): AudioBuffer {
  const samples = renderLoop(feel);
  const buffer = context.createBuffer(1, samples.length, RATE);
  buffer.copyToChannel(samples, 0);
  return buffer;
}

function level(): number {
  return (beatVolume.value / 10) ** 2 * 10 ** ((isSpeaking.value ? DUCKED_DB : 0) / 20);
}

/** Keeps the time of what played before, unless `fromTheTop`. Returns a function that stops it. */
export function playBeat(feel: Feel, fromTheTop: boolean): () => void {
  const context = audioContext();
  if (!context) return () => {};
  loops[feel] ??= bufferOf(context, feel);
  const buffer = loops[feel];
  if (fromTheTop) firstBeatAt = context.currentTime;
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const out = new GainNode(context, { gain: 0 });
  source.connect(out).connect(context.destination);
  source.start(0, (context.currentTime - firstBeatAt) % buffer.duration);
  let was = Number.POSITIVE_INFINITY;
  const stopFollowing = effect(() => {
    const now = level();
    out.gain.setTargetAtTime(now, context.currentTime, now > was ? GLIDE.up : GLIDE.down);
    was = now;
  });
  return () => {
    stopFollowing();
    out.gain.setTargetAtTime(0, context.currentTime, GLIDE.down);
    source.stop(context.currentTime + 10 * GLIDE.down);
  };
}
