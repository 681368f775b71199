import { perform } from "../../../room/show/synth";

const STROKE = 0.045;
/** The last beat has died away by the time that the number is said. */
const QUIET = 0.35;

export function drumRoll(seconds: number): void {
  const length = seconds - QUIET;
  const stop = perform(({ drum, rattle }) => {
    for (let at = 0; at < length; at += STROKE) {
      rattle(at, 0.06, 0.25 + (0.5 * at) / length);
      drum(at, 0.1 + (0.2 * at) / length);
    }
    drum(length, 1);
  });
  setTimeout(stop, 1000 * seconds);
}

/** The lion dance's "tùng tùng cắc tùng", and a small gong. */
export const stir = () =>
  perform(({ drum, bell }) => {
    for (const at of [0, 0.16, 0.48]) drum(at, 0.7);
    bell(22, 0.32, 0.06);
    bell(-2, 0.48, 1);
  });
