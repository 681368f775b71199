import { defineStrings } from "../../../../base/i18n";
import { strings as thai } from "../../strings";

export const { t } = defineStrings(
  { en: () => import("./en"), th: () => import("./th"), vi: () => import("./vi") },
  thai,
);
