/** A lesson is its settings, kept in a link's fragment: a version, a dot, and base64url JSON. */

import { DEFAULT_SETTINGS } from "../../base/protocol";
import type { Chosen } from "./chosen";

const VERSION = "1";
// A link leaves out what is at its default. So changing a default changes what old links mean.
const DEFAULTS: Record<string, unknown> = DEFAULT_SETTINGS;

export function packLesson(settings: Chosen): string {
  const isDefault = (name: string) =>
    JSON.stringify(settings[name as keyof Chosen]) === JSON.stringify(DEFAULTS[name]);
  const { sameScreen: _, focus: __, wordCount: ___, ...kept } = settings;
  const chosen = Object.entries(kept).filter(([name]) => !isDefault(name));
  const bytes = new TextEncoder().encode(JSON.stringify(Object.fromEntries(chosen)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}`;
}

/** Checks only what the form needs. The server checks the rest when the room is made. */
export function unpackLesson(packed: string): Chosen | null {
  try {
    const [version, base64 = ""] = packed.split(".");
    const bytes = Uint8Array.from(atob(base64.replace(/-/g, "+").replace(/_/g, "/")), (c) =>
      c.charCodeAt(0),
    );
    const chosen = JSON.parse(new TextDecoder().decode(bytes));
    const shapes: Record<string, unknown> = { ...DEFAULT_SETTINGS, words: [] };
    const fits = Object.entries(chosen).every(
      ([name, value]) => value?.constructor === shapes[name]?.constructor,
    );
    const lesson = { ...DEFAULT_SETTINGS, ...chosen, wordCount: chosen.words?.length ?? 0 };
    const hasWords = (lesson.words ?? []).every(
      (entry: { word: unknown }) => typeof entry.word === "string",
    );
    return version === VERSION && fits && hasWords && lesson.variant === DEFAULT_SETTINGS.variant
      ? lesson
      : null;
  } catch {
    return null;
  }
}
