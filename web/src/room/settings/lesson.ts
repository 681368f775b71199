/** A lesson is its settings, kept in a link's fragment: a version, a dot, and base64url JSON. */

import { fromBase64, toBase64Url } from "../../base/base64";
import { DEFAULT_SETTINGS, SETTINGS, type WordChoice } from "../../base/protocol";
import type { Chosen } from "./chosen";

const VERSION = "1";
// A link leaves out what is at its default. So changing a default changes what old links mean.
const DEFAULTS: Record<string, unknown> = { ...DEFAULT_SETTINGS, words: [] };
const NOT_IN_A_LINK = ["sameScreen", "focus", "wordCount", "fit"];

export function packLesson(settings: Chosen): string {
  const isDefault = (name: string) =>
    JSON.stringify(settings[name as keyof Chosen]) === JSON.stringify(DEFAULTS[name]);
  const chosen = Object.entries(settings).filter(
    ([name]) => !NOT_IN_A_LINK.includes(name) && !isDefault(name),
  );
  const bytes = new TextEncoder().encode(JSON.stringify(Object.fromEntries(chosen)));
  return `${VERSION}.${toBase64Url(bytes)}`;
}

export function unpackLesson(packed: string): Chosen | null {
  try {
    const [version, base64 = ""] = packed.split(".");
    const chosen = JSON.parse(new TextDecoder().decode(fromBase64(base64)));
    // A program may leave out a syllable's finals and marks.
    if (chosen.syllables) chosen.syllables = { finals: [], marks: [], ...chosen.syllables };
    if (version !== VERSION || !isWellFormed(chosen)) return null;
    const lesson = { ...DEFAULT_SETTINGS, ...chosen, wordCount: chosen.words?.length ?? 0 };
    return lesson.variant === DEFAULT_SETTINGS.variant ? lesson : null;
  } catch {
    return null;
  }
}

const isText = (value: unknown) => typeof value === "string";
const areTexts = (value: unknown) => Array.isArray(value) && value.every(isText);

/** Checks only what the form needs. The rules check the rest when the room is made. */
export function isWellFormed(chosen: unknown): chosen is Partial<Chosen> {
  return (
    chosen?.constructor === Object &&
    Object.entries(chosen).every(
      ([name, value]) =>
        Object.hasOwn(DEFAULTS, name) &&
        value?.constructor === DEFAULTS[name]?.constructor &&
        holdsItsKind(name, value),
    )
  );
}

function holdsItsKind(name: string, value: unknown): boolean {
  const declared: object | undefined = SETTINGS[name as keyof typeof SETTINGS];
  if (declared && "values" in declared) return (declared.values as unknown[]).includes(value);
  if (name === "words")
    return (value as (WordChoice | null)[]).every(
      (entry) => isText(entry?.word) && areTexts(Object.values(entry ?? {})),
    );
  if (name === "syllables") {
    const parts = value as Record<string, unknown>;
    const names = Object.keys({ ...DEFAULT_SETTINGS.syllables, ...parts });
    return names.every((part) => areTexts(parts[part]));
  }
  return !Array.isArray(value) || areTexts(value);
}
