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
