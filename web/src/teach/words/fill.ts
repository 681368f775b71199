/** Fills a table's empty meanings and pictures from the dictionary. What is typed is never changed. */
import { type Cue, MAX_TEXT_LENGTH } from "../../base/protocol";
import { readText } from "../../client/lookups";
import { meaningOf } from "../../content/meaning";
import { pictureOf } from "../../content/picture";
import { pagesOf } from "../../learn/read/passages";
import { columnOf, columnsOf, type Row, type Table, withColumnInBlocks } from "./table";

export type Dictionary = Map<string, Cue>;

/** Twice what a lesson holds, as some may yet be left out. */
const MOST_LOOKED_UP = 1000;
const THAI_WORD = /^[ก-๙][ก-๙. ]{0,60}$/;
const FILLERS = { meaning: meaningOf, picture: pictureOf };
type Filled = keyof typeof FILLERS;

const wordAt = ({ cells, isKept }: Row, column: number) =>
  isKept ? (cells[column] ?? "").trim() : "";

/** The Thai words that lack a meaning or a picture. */
export function wanting({ roles, rows }: Table): string[] {
  const words = columnsOf(roles, "word").flatMap((column, block) => {
    const columns = [columnOf(roles, "meaning", block), columnOf(roles, "picture", block)];
    const hasGap = ({ cells }: Row) => columns.some((at) => !cells[at ?? -1]?.trim());
    return rows.filter(hasGap).map((row) => wordAt(row, column));
  });
  return [...new Set(words.filter((word) => THAI_WORD.test(word)))].slice(0, MOST_LOOKED_UP);
}

/** Null if the reader can't be reached. A phrase has no entry, and its words' meanings are not its own. */
export async function dictionaryFor(table: Table): Promise<Dictionary | null> {
  const found: Dictionary = new Map();
  for (const page of pagesOf(wanting(table).join("\n"), MAX_TEXT_LENGTH).filter(Boolean)) {
    const answer = await readText(page);
    if (!answer.ok) return null;
    for (const [piece, ...rest] of answer.lines)
      if (piece?.cue && !rest.length) found.set(piece.text, piece.cue);
  }
  return found;
}

/** The same table if there is nothing to add. */
export function filled(table: Table, dictionary: Dictionary): Table {
  const result = withFilled(withFilled(table, "meaning", dictionary), "picture", dictionary);
  if (result === table) return table;
  const images = [...dictionary.values()].flatMap(({ image }) => image ?? []);
  const drawings = [...new Set([...(table.drawings ?? []), ...images])];
  return { ...result, drawings, isFilled: true, unswapped: undefined };
}

/** A list of words alone is filled unasked. In any other, an empty cell may be meant. */
export async function filledIfBare(table: Table): Promise<Table> {
  const isBare = table.roles.every((role) => role === "word") && !table.doubts.length;
  const dictionary = isBare && (await dictionaryFor(table));
  return dictionary ? filled(table, dictionary) : table;
}

function withFilled(table: Table, role: Filled, dictionary: Dictionary): Table {
  const { roles, rows } = withColumnInBlocks(table, role);
  const blocks = columnsOf(roles, "word").map((word, block) => ({
    word,
    target: columnOf(roles, role, block),
  }));
  const changed = rows.map((row) => {
    const cells = row.cells.map((cell, column) => {
      const block = blocks.find(({ target }) => target === column);
      const cue = block && !cell.trim() ? dictionary.get(wordAt(row, block.word)) : undefined;
      return FILLERS[role](cue) || cell;
    });
    return cells.every((cell, column) => cell === row.cells[column]) ? row : { ...row, cells };
  });
  return changed.some((row, at) => row !== rows[at]) ? { ...table, roles, rows: changed } : table;
}
