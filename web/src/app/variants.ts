/** Every variant. Its parts are fetched when a form or a room needs them. */
import type { Variants } from "../room/variants";
import { onDemand } from "../ui/lazy";

export const VARIANTS: Variants = {
  thai: {
    fields: onDemand(async () => ({
      default: (await import("../teach/lessons/fields")).thaiFields,
    })),
    skin: onDemand(() => import("../variants/thai/skin")),
    teaching: onDemand(() => import("../teach/in-room")),
  },
  loto: {
    fields: onDemand(async () => ({
      default: (await import("../variants/loto/settings")).lotoFields,
    })),
    skin: onDemand(() => import("../variants/loto/skin")),
  },
};
