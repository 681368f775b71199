import { defineStrings } from "../../../base/i18n";
import { strings as room } from "../../../room/strings";

export const strings = defineStrings(
  { en: () => import("./en"), th: () => import("./th"), vi: () => import("./vi") },
  room,
);
export const { t, rich } = strings;
