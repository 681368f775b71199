/**
 * Strings are kept by area, in `strings/` folders beside the code that uses them. An area's strings
 * are fetched in one language, once some code that imports the area has loaded.
 */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type Language, preferredLanguage } from "./languages";
import { save } from "./storage";

export { LANGUAGE_NAMES, type Language } from "./languages";

type Table = Record<string, string>;
type Loaders<T extends Table> = Record<Language, () => Promise<{ default: T }>>;

export type Strings<Key> = {
  t: (key: Key, slots?: Record<string, string | number>) => string;
  /** For a string whose {slots} hold elements, such as a player's name. */
  rich: (key: Key, slots: Record<string, ComponentChildren>) => ComponentChildren[];
};
export type KeyOf<Area> = Area extends Strings<infer Key> ? Key : never;

export const language = signal(preferredLanguage());

export type Rewording = (text: string, key: string, language: Language) => string;
/** Set by a game that has its own terms. It sees a string before its slots are filled. */
export const rewording = signal<Rewording | undefined>(undefined);

const areas: Loaders<Table>[] = [];
const loaded: Record<Language, Table> = { th: {}, vi: {}, en: {} };

/** The result accepts this area's keys and those of the areas that it `includes`, and no others. */
export function defineStrings<T extends Table, Included extends Strings<never>[]>(
  loaders: Loaders<T>,
  ..._includes: Included
): Strings<(keyof T & string) | (KeyOf<Included[number]> & string)> {
  areas.push(loaders);
  return { t: (key, slots = {}) => rich(key, slots).join(""), rich };
}

/** Fetches the strings of all the code that has loaded so far. */
export async function loadStrings(wanted = language.peek()): Promise<void> {
  const count = areas.length;
  const files = await Promise.all(areas.map((area) => area[wanted]()));
  Object.assign(loaded[wanted], ...files.map((file) => file.default));
  if (areas.length > count) await loadStrings(wanted);
}

/** Wrap the `import()` of any module that shows strings. `lazy` and `onDemand` do it for you. */
export async function withStrings<Module>(importing: Promise<Module>): Promise<Module> {
  const module = await importing;
  await loadStrings();
  return module;
}

export async function chooseLanguage(wanted: Language): Promise<void> {
  await loadStrings(wanted);
  language.value = wanted;
  save("language", wanted);
}

function rich(key: string, slots: Record<string, ComponentChildren>): ComponentChildren[] {
  const text = loaded[language.value][key] ?? key;
  const parts = (rewording.value?.(text, key, language.value) ?? text).split(/\{(\w+)\}/);
  return parts.map((part, index) => (index % 2 ? slots[part] : part));
}
