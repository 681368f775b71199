import { perform } from "../../../room/big-screen/synth";

/** The lion dance's "tùng tùng cắc tùng", and a small gong. */
export const stir = () =>
  perform(({ drum, bell }) => {
    for (const at of [0, 0.16, 0.48]) drum(at, 0.7);
    bell(22, 0.32, 0.06);
    bell(-2, 0.48, 1);
  });
