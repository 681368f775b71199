import { defineStrings, type KeyOf } from "../../../base/i18n";
import { strings as base } from "../../../base/strings";

export const strings = defineStrings(
  {
    en: () => import("../../../learn/chart/strings/en"),
    th: () => import("../../../learn/chart/strings/th"),
    vi: () => import("../../../learn/chart/strings/vi"),
  },
  base,
);
export const { t, rich } = strings;
export type Key = KeyOf<typeof strings>;
