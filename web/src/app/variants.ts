/** Every variant. Its settings fields are in the first load, and its skin is fetched for a room. */
import type { Variants } from "../room/variants";
import { thaiFields } from "../teach/lessons/fields";
import { onDemand } from "../ui/lazy";
import { lotoFields } from "../variants/loto/settings";

export const VARIANTS: Variants = {
  thai: {
    fields: thaiFields,
    skin: onDemand(() => import("../variants/thai/skin")),
    teaching: onDemand(() => import("../teach/in-room")),
  },
  loto: { fields: lotoFields, skin: onDemand(() => import("../variants/loto/skin")) },
};
