/** The editor as it was left, for each of the last few lessons or lists that it was opened on. */
import type { Word } from "../../base/protocol";
import { load, save } from "../../base/storage";
import { FIELDS, type Table, tableOfWords } from "./table";

/** `text` is what is still in the box. */
export type Draft = { tables: Table[]; text: string };

/** `used` gave these words. `edited` has not been used yet. */
type Kept = { lessonId?: string; words: string; used: Draft; edited?: Draft };

/** What the editor is open on. A saved lesson's edits are its own, and meet no other's. */
export type Subject = { lessonId?: string; words: Word[] };

const KEY = "wordDrafts";
const MOST_LISTS = 4;
// Saved games and progress need the same storage.
const MOST_CHARACTERS = 400_000;

// Stands in while storage is full, or the lists are too large for it.
let unsaved: Kept[] | null = null;

const keyOf = (words: Word[]) =>
  JSON.stringify(words.map((word) => FIELDS.map((field) => word[field] ?? "")));

const isTable = (table?: Partial<Table>) =>
  [table?.roles, table?.rows, table?.doubts].every(Array.isArray) &&
  table?.rows?.every((row) => Array.isArray(row?.cells));

const isDraft = (draft?: Partial<Draft>) =>
  typeof draft?.text === "string" && Array.isArray(draft.tables) && draft.tables.every(isTable);

const all = () =>
  unsaved ??
  load<Kept[]>(KEY, []).filter((kept) => isDraft(kept?.used) && isDraft(kept.edited ?? kept.used));

function keep(kept: Kept, others: Kept[]): void {
  const slot = ({ lessonId, words }: Kept) => lessonId ?? words;
  const latest = [kept, ...others.filter((each) => slot(each) !== slot(kept))].slice(0, MOST_LISTS);
  let room = MOST_CHARACTERS;
  const fitting = latest.filter((each) => {
    room -= JSON.stringify(each).length;
    return room >= 0;
  });
  const isSaved = fitting.length > 0 && save(KEY, fitting);
  unsaved = isSaved && fitting.length === latest.length ? null : latest;
}

export function recall({ lessonId, words }: Subject): Pick<Kept, "used" | "edited"> {
  const key = keyOf(words);
  const alike = all().filter((kept) => kept.words === key);
  const own = alike.find((kept) => kept.lessonId === lessonId);
  if (own || !words.length) return own ?? { used: { tables: [], text: "" } };
  return { used: alike[0]?.used ?? { tables: [tableOfWords(words)], text: "" } };
}

export function keepEdits({ lessonId, words }: Subject, used: Draft, draft: Draft): void {
  keep({ lessonId, words: keyOf(words), used, edited: draft === used ? undefined : draft }, all());
}

/** The edits to the list `before` have become these `words`. */
export function keepAsUsed(before: Subject, words: Word[], used: Draft): void {
  const { lessonId } = before;
  const key = keyOf(before.words);
  const others = all().map((kept) =>
    kept.words === key && kept.lessonId === lessonId ? { ...kept, edited: undefined } : kept,
  );
  keep({ lessonId, words: keyOf(words), used }, others);
}
