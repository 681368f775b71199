/** What the build made for drills, and the sound of anything that a board can hold. */
import made from "virtual:path-drills";
import type { ReadWord } from "../../base/protocol";
import { WORDS } from "./lessons";

export const { fresh: FRESH, wrong: WRONG, tricky: TRICKY, pairs: PAIRS } = made;
export const SPLITTABLE = new Set(made.splittable);

/** A misreading has no spelling, so it goes by its romanisation. */
const misreadings = [WRONG, ...Object.values(TRICKY)]
  .flatMap((table) => Object.values(table).flat())
  .map(([spoken, roman, phonemes]) => ({
    word: roman,
    cue: { spoken, roman, phonemes },
    reading: null,
  }));

const DRILLED = new Map<string, ReadWord>(
  [...misreadings, ...made.words].map((read) => [read.word, read]),
);

/** `extra` holds a review's words that the learner added. */
export const readOf = (symbol: string, extra: ReadWord[] = []) =>
  extra.find(({ word }) => word === symbol) ?? WORDS.get(symbol) ?? DRILLED.get(symbol);
