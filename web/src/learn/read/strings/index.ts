import { defineStrings, type KeyOf } from "../../../base/i18n";
import { strings as base } from "../../../base/strings";

export const strings = defineStrings(
  {
    en: () => import("../../../room/hosting/strings/en"),
    th: () => import("../../../room/hosting/strings/th"),
    vi: () => import("../../../room/hosting/strings/vi"),
  },
  base,
);
export const { t, rich } = strings;
export type Key = KeyOf<typeof strings>;
