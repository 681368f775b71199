/** A game of what is still missed, from however many lessons it came. */
import {
  type Cue,
  FEWEST_SYMBOLS,
  type SettingsChoice,
  type WordChoice,
} from "../../base/protocol";
import type { Standing } from "./sums";

const MOST_MISSED = 12;
const MOST_SYMBOLS = 24;
const ENOUGH_SYMBOLS = 9;
/** For a lesson of which only a letter or two were ever called. */
const FIRST_LETTERS = ["ก", "ม", "น"];

/** The most missed, what they were taken for, and known ones to fill a board. Null if it makes no game. */
export function reviewOf(
  { subject, missed, known }: Standing,
  glossary: Map<string, Cue>,
  meaningOf: (cue?: Cue) => string,
): SettingsChoice | null {
  const worst = missed.slice(0, MOST_MISSED);
  const focus = worst.map(({ symbol }) => symbol);
  const rivals = worst.flatMap(({ takenFor }) => takenFor.slice(0, 2).map(([chosen]) => chosen));
  const pool = new Set([...new Set([...focus, ...rivals])].slice(0, MOST_SYMBOLS));
  for (const symbol of [...known].reverse()) if (pool.size < ENOUGH_SYMBOLS) pool.add(symbol);
  if (subject === "letters")
    for (const symbol of FIRST_LETTERS) if (pool.size < FEWEST_SYMBOLS) pool.add(symbol);
  if (!focus.length || pool.size < FEWEST_SYMBOLS) return null;
  const size = pool.size < 16 ? 3 : 4;
  if (subject === "letters") return { letters: [...pool], focus, size };
  const words = [...pool].map((word): WordChoice => {
    const cue = glossary.get(word);
    const spoken = cue?.spoken === word ? undefined : cue?.spoken;
    // The room works out again the romanisation of a word that it can read.
    const roman = cue?.phonemes ? undefined : cue?.roman;
    return { word, meaning: meaningOf(cue) || undefined, spoken, roman, picture: cue?.picture };
  });
  return { words, language: subject, focus, size };
}
