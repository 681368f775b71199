import { defineStrings, type KeyOf } from "../../../base/i18n";
import { strings as base } from "../../../base/strings";

export const strings = defineStrings(
  {
    en: () => import("../../../room/preferences/strings/en"),
    th: () => import("../../../room/preferences/strings/th"),
    vi: () => import("../../../room/preferences/strings/vi"),
  },
  base,
);
export const { t, rich } = strings;
export type Key = KeyOf<typeof strings>;
