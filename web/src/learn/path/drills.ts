/**
 * What the build made for drills, and the sound of anything that a board can hold. So that a
 * beginner waits for little, it holds only the first lesson's share until all-tables.ts has loaded.
 */
import type allDrills from "virtual:path-drills";
import first from "virtual:path-first-lesson";
import type { ReadWord } from "../../base/protocol";

type Drills = typeof allDrills;

export let FRESH: Drills["fresh"];
export let WRONG: Drills["wrong"];
export let TRICKY: Drills["tricky"];
export let PAIRS: Drills["pairs"];
export let SPLITTABLE: Set<string>;
let taught: Map<string, ReadWord>;
let drilled: Map<string, ReadWord>;

const byWord = (words: ReadWord[]) => new Map(words.map((read) => [read.word, read]));

export function setTables(words: ReadWord[], drills: Drills): void {
  ({ fresh: FRESH, wrong: WRONG, tricky: TRICKY, pairs: PAIRS } = drills);
  SPLITTABLE = new Set(drills.splittable);
  // A misreading has no spelling, so it goes by its romanisation.
  const misreadings = [WRONG, ...Object.values(TRICKY)]
    .flatMap((table) => Object.values(table).flat())
    .map(([spoken, roman, phonemes]) => ({
      word: roman,
      cue: { spoken, roman, phonemes },
      reading: null,
    }));
  taught = byWord(words);
  drilled = byWord([...misreadings, ...drills.words]);
}

setTables(first.words, first.drills);

/** A word that the path itself shows, and not only its drills. */
export const pathWord = (word: string) => taught.get(word);

/** `extra` holds a review's words that the learner added. */
export const readOf = (symbol: string, extra: ReadWord[] = []) =>
  extra.find(({ word }) => word === symbol) ?? pathWord(symbol) ?? drilled.get(symbol);
