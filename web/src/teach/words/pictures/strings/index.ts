import { defineStrings } from "../../../../base/i18n";
import { strings as stored } from "../../../../stores/pictures/strings";

export const strings = defineStrings(
  { en: () => import("./en"), th: () => import("./th"), vi: () => import("./vi") },
  stored,
);
export const { t, rich } = strings;
