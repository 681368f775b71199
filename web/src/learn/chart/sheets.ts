/** The chart's sheets, and what each offers to practise. */
import { LETTERS, letterOf } from "../../content/letters";
import { type Learner, statusOf, symbolsOf } from "../../stores/progress/learner";

export const SHEETS = ["consonants", "vowels", "signs", "words"] as const;
export type Sheet = (typeof SHEETS)[number];

const KINDS = { consonants: ["consonant"], vowels: ["vowel"], signs: ["tone", "digit"] };
const MOST_PRACTISED = 9;
const MOST_NEW = 5;

/** Every letter of its kind; or the syllables and words that were met, in dictionary order. */
export function symbolsOn(sheet: Sheet, learner: Learner): string[] {
  if (sheet !== "words")
    return LETTERS.filter(({ kind }) => KINDS[sheet].includes(kind)).map(({ glyph }) => glyph);
  return Object.keys(learner.items)
    .filter((symbol) => !letterOf(symbol))
    .sort(new Intl.Collator("th").compare);
}

/** Only what was met: what is due, or if nothing is, what will be due first. */
export function toPractise(symbols: string[], learner: Learner, now: number): string[] {
  const onSheet = new Set(symbols);
  const met = symbolsOf(learner).filter((symbol) => onSheet.has(symbol));
  const due = met.filter((symbol) => statusOf(learner, symbol, now) === "due");
  return (due.length ? due : met).slice(0, MOST_PRACTISED);
}

/** The next few that were never met, as `order` teaches them. What it leaves out comes last. */
export function toMeet(symbols: string[], learner: Learner, order: string[]): string[] {
  return [...new Set([...order, ...symbols])]
    .filter((symbol) => symbols.includes(symbol) && !learner.items[symbol])
    .slice(0, MOST_NEW);
}
