import { defineStrings, type KeyOf } from "../../../base/i18n";
import { strings as base } from "../../../base/strings";

export const strings = defineStrings(
  {
    en: () => import("../../../learn/path/strings/en"),
    th: () => import("../../../learn/path/strings/th"),
    vi: () => import("../../../learn/path/strings/vi"),
  },
  base,
);
export const { t, rich } = strings;
export type Key = KeyOf<typeof strings>;
