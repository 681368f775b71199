import { defineStrings } from "../../../../base/i18n";

export const { t } = defineStrings({
  en: () => import("./en"),
  th: () => import("./th"),
  vi: () => import("./vi"),
});
