/** A lesson is its settings, kept in a link's fragment: a version, a dot, and base64url JSON. */
import { type Chosen, USUAL } from "./chosen";

const VERSION = "1";

export function packLesson(settings: Chosen): string {
  const isUsual = (name: keyof Chosen) =>
    JSON.stringify(settings[name]) === JSON.stringify(USUAL[name]);
  const { sameScreen: _, focus: __, wordCount: ___, ...kept } = settings;
  const chosen = Object.entries(kept).filter(([name]) => !isUsual(name as keyof Chosen));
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
    const shapes: Record<string, unknown> = { ...USUAL, words: [] };
    const fits = Object.entries(chosen).every(
      ([name, value]) => value?.constructor === shapes[name]?.constructor,
    );
    const lesson = { ...USUAL, ...chosen, wordCount: chosen.words?.length ?? 0 };
    const hasWords = (lesson.words ?? []).every(
      (entry: { word: unknown }) => typeof entry.word === "string",
    );
    return version === VERSION && fits && hasWords && lesson.variant === USUAL.variant
      ? lesson
      : null;
  } catch {
    return null;
  }
}
