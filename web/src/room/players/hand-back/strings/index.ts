import { defineStrings } from "../../../../base/i18n";

export const { t, rich } = defineStrings({
  en: () => import("./en"),
  th: () => import("./th"),
  vi: () => import("./vi"),
});
