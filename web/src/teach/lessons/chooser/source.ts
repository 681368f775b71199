/** Where a lesson's symbols come from. The page keeps one source in the settings at a time. */
import { DEFAULT_SETTINGS } from "../../../base/protocol";
import type { Chosen } from "../../../room/settings/chosen";

/** The settings that make up each source. */
const FIELDS = {
  mode: ["mode"],
  letters: ["letters"],
  syllables: ["syllables"],
  tones: ["tones"],
  topic: ["topic"],
  words: ["words", "wordCount", "language"],
} as const satisfies Record<string, (keyof Chosen)[]>;

export type Source = keyof typeof FIELDS;
export type Draft = Partial<Chosen>;

const { letters, syllables, tones, topic, wordCount, language, focus } = DEFAULT_SETTINGS;

/** Leaves only `mode`, which any other source outranks. A focus belongs to the old symbols. */
export const NO_SOURCE: Draft = {
  ...{ letters, syllables, tones, topic, wordCount, language, focus },
  words: [],
};

/** In the engine's order of precedence. */
export function sourceOf(settings: Chosen): Source {
  if (Object.values(settings.syllables).some((part) => part.length)) return "syllables";
  if (settings.tones.length) return "tones";
  if (settings.topic !== "none") return "topic";
  if (settings.wordCount) return "words";
  return settings.letters.length ? "letters" : "mode";
}

export const draftOf = (settings: Chosen): Draft =>
  Object.fromEntries(FIELDS[sourceOf(settings)].map((name) => [name, settings[name]]));
