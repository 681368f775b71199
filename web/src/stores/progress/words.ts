/** Words from outside the path. Each is stored with enough to be asked when no reader answers. */
import type { Cue, ReadWord } from "../../base/protocol";
import { readWords } from "../../client/lookups";
import { type Item, type Learner, meet, type Subject } from "./learner";

/** Unlike `meet`, this replaces the meaning and the sentence of a word that is already there. */
export function addWord(before: Learner, subject: Subject, now: number): Learner {
  const learner = meet(before, [subject], now);
  const { symbol, meaning, sentence } = subject;
  const item = learner.items[symbol];
  if (!item) return before;
  const changed = { ...item, ...(meaning && { meaning }), ...(sentence && { sentence }) };
  return { ...learner, items: { ...learner.items, [symbol]: changed } };
}

/** A meaning that the learner typed comes first. The dictionary's follows the page's language. */
export function cueOf(word: string, item?: Item, fresh?: Cue): Cue {
  const cue = { spoken: item?.spoken ?? word, ...item?.cue, ...fresh };
  const given = [cue.meaning, ...Object.values(cue.meanings ?? {})];
  const own = item?.meaning;
  return own && !given.includes(own) ? { ...cue, meaning: own, meanings: undefined } : cue;
}

/** The words as a review shows them. Without the reader, they lack only the tones' reasons. */
export async function readForReview(words: string[], { items }: Learner): Promise<ReadWord[]> {
  if (!words.length) return [];
  const answer = await readWords(words.map((word) => ({ word, spoken: items[word]?.spoken })));
  return words.map((word) => {
    const read = answer.ok ? answer.words.find((one) => one.word === word) : undefined;
    return { word, cue: cueOf(word, items[word], read?.cue), reading: read?.reading ?? null };
  });
}
