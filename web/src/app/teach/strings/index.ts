import { defineStrings, type KeyOf } from "../../../base/i18n";
import { strings as book } from "../../../features/book/strings";
import { strings as path } from "../../../features/path/strings";
import { strings as lesson } from "../../../variants/thai/lesson/strings";
import { strings as app } from "../../strings";

export const strings = defineStrings(
  { en: () => import("./en"), th: () => import("./th"), vi: () => import("./vi") },
  app,
  book,
  lesson,
  path,
);
export const { t, rich } = strings;
export type Key = KeyOf<typeof strings>;
