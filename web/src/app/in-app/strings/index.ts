import { defineStrings, type KeyOf } from "../../../base/i18n";
import { strings as base } from "../../../base/strings";

export const strings = defineStrings(
  {
    en: () => import("../../../stores/book/strings/en"),
    th: () => import("../../../stores/book/strings/th"),
    vi: () => import("../../../stores/book/strings/vi"),
  },
  base,
);
export const { t, rich } = strings;
export type Key = KeyOf<typeof strings>;
