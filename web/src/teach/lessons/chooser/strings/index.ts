import { defineStrings, type KeyOf } from "../../../../base/i18n";
import { strings as content } from "../../../../content/strings";
import { strings as settings } from "../../../../room/settings/strings";

export const strings = defineStrings(
  { en: () => import("./en"), th: () => import("./th"), vi: () => import("./vi") },
  settings,
  content,
);
export const { t, rich } = strings;
export type Key = KeyOf<typeof strings>;
