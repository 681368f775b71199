import { strings as book } from "../../app/in-app/strings";
import { defineStrings, type KeyOf } from "../../base/i18n";
import { strings as content } from "../../content/strings";
import { strings as settings } from "../../room/settings/strings";

export const strings = defineStrings(
  {
    en: () => import("../report/strings/en"),
    th: () => import("../report/strings/th"),
    vi: () => import("../report/strings/vi"),
  },
  settings,
  content,
  book,
);
export const { t, rich } = strings;
export type Key = KeyOf<typeof strings>;
