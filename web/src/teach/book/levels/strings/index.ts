import { defineStrings } from "../../../../base/i18n";
import { strings as book } from "../../../../stores/book/strings";

export const { t, rich } = defineStrings(
  { en: () => import("./en"), th: () => import("./th"), vi: () => import("./vi") },
  book,
);
