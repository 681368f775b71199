/** How much of a recording a room takes, so that nobody records what can't be used. */
import type { SpokenLanguage } from "../../base/spoken-language";
import type { Takes } from "../../sound/recording";
import { type Line, scriptOf } from "./script";

// The server's defaults, in thaibingo/voices/limits.py.
const MOST_CLIPS = 600;
const MOST_BYTES = 24_000_000;
/** For the phrases and the details, which go along with the sound. */
const TEXT_BYTES = 200_000;
/** A second and a half. */
const NUMBER_BYTES = 66_000;

/** Whether the takes of these lines can be uploaded. */
export function fitsRoom(language: SpokenLanguage, takes: Takes, lines: Line[]): boolean {
  // Lô tô's numbers go along with its verses, so those that she has yet to record keep a place.
  const numbers = new Set(language === "vi" ? scriptOf("vi").map(({ phrase }) => phrase) : []);
  const phrases = new Set([...numbers, ...lines.map(({ phrase }) => phrase)]);
  const sizes = [...phrases].flatMap(
    (phrase) => takes.get(phrase)?.length ?? (numbers.has(phrase) ? NUMBER_BYTES : []),
  );
  const inBase64 = (sizes.reduce((sum, size) => sum + size, 0) * 4) / 3;
  return sizes.length <= MOST_CLIPS && inBase64 + TEXT_BYTES <= MOST_BYTES;
}
