import { defineStrings, type KeyOf } from "../../../base/i18n";
import { strings as base } from "../../../base/strings";

export const strings = defineStrings(
  {
    en: () => import("../../../stores/offline/strings/en"),
    th: () => import("../../../stores/offline/strings/th"),
    vi: () => import("../../../stores/offline/strings/vi"),
  },
  base,
);
export const { t, rich } = strings;
export type Key = KeyOf<typeof strings>;
