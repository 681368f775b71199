/** The show's tunes. Each returns a function that stops it. */
import { perform } from "./synth";

const PENTATONIC = [3, 5, 7, 10, 12];

/** Each arrival is a step higher than the last. */
export const pop = (count: number) =>
  perform(({ bell }) => bell(PENTATONIC[count % PENTATONIC.length] as number, 0, 0.25));

export const fanfare = () =>
  perform(({ horn, drum, rattle }) => {
    for (const at of [0, 0.13, 0.26]) horn(-2, at, 0.1);
    horn(3, 0.39, 0.36);
    horn(-2, 0.78, 0.12);
    horn(3, 0.91, 0.12);
    for (const note of [-9, -2, 3, 7]) horn(note, 1.04, 1);
    for (const at of [0.39, 1.04]) drum(at, 0.8);
    rattle(1.04, 1.2, 0.5);
  });

export const finale = () =>
  perform(({ bell }) => {
    for (const [at, note] of [...PENTATONIC, 15, 12, 15].entries()) bell(note, at * 0.13);
    for (const note of [3, 10, 19]) bell(note, 1.1, 1.6);
  });

export const miss = () => perform(({ bell }) => bell(-14, 0, 0.4));

const STROKE = 0.045;
/** The last beat has died away by the time that the roll's subject is said. */
const QUIET = 0.35;

export const drumRoll = (seconds: number) =>
  perform(({ drum, rattle }) => {
    const length = seconds - QUIET;
    for (let at = 0; at < length; at += STROKE) {
      rattle(at, 0.06, 0.25 + (0.5 * at) / length);
      drum(at, 0.1 + (0.2 * at) / length);
    }
    drum(length, 1);
  });
