import { load } from "./stored-values";

export const LANGUAGE_NAMES = { th: "ไทย", vi: "Tiếng Việt", en: "English" };
export type Language = keyof typeof LANGUAGE_NAMES;

export function preferredLanguage(): Language {
  const tags = [load("language", ""), ...navigator.languages, navigator.language];
  const known = tags
    .map((tag) => tag.toLowerCase().split("-")[0])
    .find((tag) => tag && tag in LANGUAGE_NAMES);
  return (known as Language | undefined) ?? "en";
}
