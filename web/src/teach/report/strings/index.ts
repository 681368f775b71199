import { defineStrings } from "../../../base/i18n";
import { strings as content } from "../../../content/strings";
import { strings as settings } from "../../../room/settings/strings";
import { strings as book } from "../../../stores/book/strings";

export const strings = defineStrings(
  { en: () => import("./en"), th: () => import("./th"), vi: () => import("./vi") },
  settings,
  content,
  book,
);
export const { t, rich } = strings;
