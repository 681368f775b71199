import { defineStrings, type KeyOf } from "../../base/i18n";
import { strings as path } from "../../learn/path/strings";
import { strings as book } from "../../stores/book/strings";
import { strings as lesson } from "../lessons/chooser/strings";

export const strings = defineStrings(
  { en: () => import("./en"), th: () => import("./th"), vi: () => import("./vi") },
  book,
  lesson,
  path,
);
export const { t, rich } = strings;
export type Key = KeyOf<typeof strings>;
