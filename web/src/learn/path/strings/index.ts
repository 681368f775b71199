import { defineStrings, type KeyOf } from "../../../base/i18n";
import { strings as base } from "../../../base/strings";

export const strings = defineStrings(
  {
    en: () => import("../../../teach/homework/strings/en"),
    th: () => import("../../../teach/homework/strings/th"),
    vi: () => import("../../../teach/homework/strings/vi"),
  },
  base,
);
export const { t, rich } = strings;
export type Key = KeyOf<typeof strings>;
