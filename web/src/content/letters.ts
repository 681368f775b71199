import table from "../../../thaibingo/shared/data/thai-letters.tsv?raw";

export type Letter = Record<
  | "kind"
  | "glyph"
  | "name"
  | "spoken"
  | "rtgs"
  | "meaning"
  | "picture"
  | "class"
  | "shape"
  | "obsolete",
  string
>;

const [header = [], ...rows] = table
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split("\t"));

export const LETTERS = rows.map(
  (row) => Object.fromEntries(header.map((column, at) => [column, row[at]])) as Letter,
);

const byGlyph = new Map(LETTERS.map((letter) => [letter.glyph, letter]));

export const letterOf = (symbol: string) => byGlyph.get(symbol);
