import { defineStrings } from "../i18n";

export const strings = defineStrings({
  en: () => import("./en"),
  th: () => import("./th"),
  vi: () => import("./vi"),
});
export const { t, rich } = strings;
