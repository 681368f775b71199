/** The words of some tables, as the importer reads them. */
import type { ListWords, Word } from "../../base/protocol";
import { isRefused, type Refused, wordsOf } from "./ask";
import { type Table, tableOfWords } from "./table";

/** `tables` has each table's own answer, in order. */
export type Checked = { words: Word[]; tables: ListWords[] };

const NO_WORDS: ListWords = { words: [], used: [], problems: [] };
const known = new WeakMap<Table, ListWords>();

export async function check(tables: Table[]): Promise<Checked | Refused> {
  const answers: ListWords[] = [];
  for (const table of tables) {
    const answer = table.roles.includes("word")
      ? (known.get(table) ?? (await wordsOf(table)))
      : NO_WORDS;
    if (isRefused(answer)) return answer;
    known.set(table, answer);
    answers.push(answer);
  }
  const all = answers.flatMap(({ words }) => words);
  if (answers.length < 2 || !all.length) return { words: all, tables: answers };

  // A word may be in two tables, so the importer reads them once more as one.
  const whole = await wordsOf(tableOfWords(all));
  if (isRefused(whole)) return whole;
  const clashes = new Map(whole.problems.map(([at, problem]) => [all[at], problem]));
  const withClashes = answers.map((answer, nth) => {
    const problems = [...answer.problems];
    for (const word of answer.words) {
      const clash = clashes.get(word);
      const holdsIt = (at: number) =>
        tables[nth]?.rows[at]?.cells.some((cell) => cell.trim() === word.word);
      if (clash) problems.push([answer.used.find(holdsIt) ?? answer.used[0] ?? 0, clash]);
    }
    return { ...answer, problems };
  });
  return { words: whole.words, tables: withClashes };
}
