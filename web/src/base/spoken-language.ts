import type { View } from "./protocol";

/** The language of a deck, and so of its calls. The page's own language is in i18n.ts. */
export type SpokenLanguage = View["language"];

/** For the browser's speech and recognition, which want a region. */
export const SPEECH_TAGS: Record<SpokenLanguage, string> = {
  th: "th-TH",
  vi: "vi-VN",
  en: "en-US",
};
