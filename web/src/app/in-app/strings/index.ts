import { defineStrings } from "../../../base/i18n";
import { strings as base } from "../../../base/strings";

export const strings = defineStrings(
  { en: () => import("./en"), th: () => import("./th"), vi: () => import("./vi") },
  base,
);
export const { t, rich } = strings;
