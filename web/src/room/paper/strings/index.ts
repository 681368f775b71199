import { defineStrings } from "../../../base/i18n";
import { strings as room } from "../../strings";
import { strings as print } from "../print/strings";

export const strings = defineStrings(
  { en: () => import("./en"), th: () => import("./th"), vi: () => import("./vi") },
  room,
  print,
);
export const { t, rich } = strings;
