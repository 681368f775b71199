/** The fair's backing loop: an organ's cha-cha-cha over bass, drum and wood block. It is pure. */
import { VERSE_LINE_SECONDS } from "../../base/protocol";

export const RATE = 22050;
const BAR_SECONDS = VERSE_LINE_SECONDS / 2;
/** In dB of full scale, at full volume. */
const LEVEL_DB = -21;

/** "tight" is for when somebody needs only one more number. Both keep the same time. */
export type Feel = "easy" | "tight";

/** A bar has sixteen steps. Notes are semitones above A2. */
const STEP = BAR_SECONDS / 16;
const BARS = [
  { bass: [3, -2], chord: [22, 27, 31], tune: [34, 36, 39] },
  { bass: [0, -5], chord: [24, 27, 31], tune: [39, 36, 34] },
  { bass: [5, 0], chord: [24, 29, 32], tune: [36, 39, 41] },
  { bass: [-2, 5], chord: [22, 26, 29], tune: [41, 36, 34] },
] as const;

/** A sound's height, so many seconds after it was struck. */
type Sound = (time: number) => number;

const hertz = (note: number) => 110 * 2 ** (note / 12);
const sine = (cycles: number) => Math.sin(2 * Math.PI * cycles);
const partials =
  (note: number, ...shares: number[]): Sound =>
  (time) =>
    shares.reduce((sum, share, at) => sum + share * sine((at + 1) * hertz(note) * time), 0);

const drum: Sound = (time) => sine(62 * time + 3 * (1 - Math.exp(-time / 0.03)));
const woodBlock: Sound = (time) => sine(1180 * time) + 0.5 * sine(1770 * time);
const cowbell: Sound = (time) => sine(587 * time) + sine(845 * time);
const shaker: Sound = (time) => ((Math.sin(time * 1e9) * 1e4) % 1) * sine(7000 * time);

export function renderLoop(feel: Feel): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.round(BARS.length * BAR_SECONDS * RATE));
  for (const [bar, { bass, chord, tune }] of BARS.entries()) {
    // What rings past the end wraps round, so that the loop has no seam.
    function play(sound: Sound, steps: number[], loudness: number, seconds: number) {
      const struck = Float32Array.from({ length: seconds * RATE }, (_, at) => {
        const time = at / RATE;
        return loudness * sound(time) * Math.min(1, time / 0.003) * (1 - time / seconds) ** 2;
      });
      for (const step of steps) {
        const start = Math.round((16 * bar + step) * STEP * RATE);
        for (let at = 0; at < struck.length; at++)
          (samples[(start + at) % samples.length] as number) += struck[at] as number;
      }
    }
    const every = (steps: number) => Array.from({ length: 16 / steps }, (_, at) => at * steps);
    const isTight = feel === "tight";
    play(drum, every(isTight ? 4 : 8), 0.6, 0.16);
    play(shaker, every(isTight ? 1 : 2), 0.3, 0.05);
    play(partials(bass[0], 1, 0.6, 0.3), isTight ? [0, 2, 4, 6] : [0, 6], 0.4, isTight ? 0.2 : 0.4);
    play(partials(bass[1], 1, 0.6, 0.3), isTight ? [8, 10, 12, 14] : [8], 0.4, isTight ? 0.2 : 0.4);
    for (const note of chord)
      play(partials(note, 1, 0.5, 0.35, 0.15), isTight ? [2, 6, 10, 14] : [4, 12, 14], 0.17, 0.18);
    play(woodBlock, isTight ? [3, 6, 11, 14, 15] : [0, 12, 14], 0.25, 0.05);
    if (isTight) play(cowbell, every(4), 0.2, 0.09);
    else
      for (const [at, note] of tune.entries())
        play(partials(note, 1, 0.3), [6 + 2 * at], 0.14, 0.3);
  }
  const power = samples.reduce((sum, height) => sum + height ** 2, 0) / samples.length;
  const gain = 10 ** (LEVEL_DB / 20) / Math.sqrt(power);
  return samples.map((height) => height * gain);
}
