/** A card as a file. `crossed` lists numbers, and a file without it is a clean card. */
import { type FileProblem, readJson } from "../../base/files";
import type { BoardView } from "../../base/protocol";
import type { Cell } from "../../client/view";

const FORMAT = { format: "thaibingo-loto-card", version: 1 };

export type CardFile = { cells: unknown[][]; crosses: Cell[] };

export function cardFile({ cells, marked }: BoardView) {
  return {
    ...FORMAT,
    cells: cells.map((row) => row.map((symbol) => (symbol ? Number(symbol) : null))),
    crossed: marked.map(([row, col]) => Number(cells[row]?.[col])),
  };
}

const isList = (list: unknown): list is unknown[] => Array.isArray(list) && list.length < 99;

/** The room checks the card itself. */
export async function readCardFile(
  file: File,
): Promise<CardFile | FileProblem | "error.card_shape" | "cards.badCrosses"> {
  const read = await readJson(file, FORMAT);
  if (typeof read === "string") return read;
  const { cells, crossed = [] } = read;
  if (!isList(cells) || !cells.every(isList)) return "error.card_shape";
  if (!isList(crossed)) return "cards.badCrosses";
  const crosses = cells.flatMap((numbers, row) =>
    numbers.flatMap((number, col): Cell[] =>
      number && crossed.some((other) => `${other}` === `${number}`) ? [[row, col]] : [],
    ),
  );
  return crosses.length < new Set(crossed).size ? "cards.badCrosses" : { cells, crosses };
}
