import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { load, save } from "../storage";
import type { Catalogue } from "./en";

export type Key = keyof Catalogue;

export const LANGUAGES = {
  th: { name: "ไทย", load: () => import("./th") },
  vi: { name: "Tiếng Việt", load: () => import("./vi") },
  en: { name: "English", load: () => import("./en") },
};
export type Language = keyof typeof LANGUAGES;

export const language = signal<Language>("en");
const catalogue = signal<Partial<Catalogue>>({});

function preferred(): Language {
  const tags = [load("language", ""), ...navigator.languages, navigator.language];
  const known = tags
    .map((tag) => tag.toLowerCase().split("-")[0])
    .find((tag) => tag && tag in LANGUAGES);
  return (known as Language | undefined) ?? "en";
}

export async function loadLanguage(wanted: Language = preferred()): Promise<void> {
  catalogue.value = (await LANGUAGES[wanted].load()).default;
  language.value = document.documentElement.lang = wanted;
  document.title = t("title");
}

export async function chooseLanguage(wanted: Language): Promise<void> {
  await loadLanguage(wanted);
  save("language", wanted);
}

/** A string whose {slots} hold elements, such as a player's name. */
export function rich(key: Key, slots: Record<string, ComponentChildren>): ComponentChildren[] {
  const parts = (catalogue.value[key] ?? key).split(/\{(\w+)\}/);
  return parts.map((part, index) => (index % 2 ? slots[part] : part));
}

export function t(key: Key, slots: Record<string, string | number> = {}): string {
  return rich(key, slots).join("");
}
