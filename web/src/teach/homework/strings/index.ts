import { defineStrings, type KeyOf } from "../../../base/i18n";
import { strings as base } from "../../../base/strings";

export const strings = defineStrings(
  {
    en: () => import("../../../stores/recordings/strings/en"),
    th: () => import("../../../stores/recordings/strings/th"),
    vi: () => import("../../../stores/recordings/strings/vi"),
  },
  base,
);
export const { t, rich } = strings;
export type Key = KeyOf<typeof strings>;
