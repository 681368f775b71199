import { strings as book } from "../../../app/in-app/strings";
import { strings as app } from "../../../app/strings";
import { defineStrings, type KeyOf } from "../../../base/i18n";
import { strings as path } from "../../../stores/book/strings";
import { strings as lesson } from "../../lessons/chooser/strings";

export const strings = defineStrings(
  {
    en: () => import("../../strings/en"),
    th: () => import("../../strings/th"),
    vi: () => import("../../strings/vi"),
  },
  app,
  book,
  lesson,
  path,
);
export const { t, rich } = strings;
export type Key = KeyOf<typeof strings>;
