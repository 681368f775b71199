import { defineStrings } from "../../base/i18n";
import { strings as settings } from "../settings/strings";

export const strings = defineStrings(
  { en: () => import("./en"), th: () => import("./th"), vi: () => import("./vi") },
  settings,
);
export const { t, rich } = strings;
