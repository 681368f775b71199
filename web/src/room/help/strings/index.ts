import { defineStrings, type KeyOf } from "../../../base/i18n";
import { strings as base } from "../../../base/strings";

export const strings = defineStrings(
  {
    en: () => import("../../../app/in-app/strings/en"),
    th: () => import("../../../app/in-app/strings/th"),
    vi: () => import("../../../app/in-app/strings/vi"),
  },
  base,
);
export const { t, rich } = strings;
export type Key = KeyOf<typeof strings>;
