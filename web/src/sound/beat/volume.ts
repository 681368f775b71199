import { remembered } from "../../base/storage";

/** From 0 to 10. */
export const beatVolume = remembered("beatVolume", 7);
