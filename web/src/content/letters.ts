import table from "../../../thaibingo/shared/data/thai-letters.tsv?raw";

export type Letter = Record<
  | "kind"
  | "glyph"
  | "name"
  | "spoken"
  | "roman"
  | "meaning"
  | "picture"
  | "image"
  | "class"
  | "shape"
  | "other_length"
  | "ipa"
  | "name_ipa"
  | "obsolete",
  string
> & { meanings: Record<string, string> };

const [header = [], ...rows] = table
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split("\t"));

export const LETTERS = rows.map((row) => {
  const cells = Object.fromEntries(header.map((column, at) => [column, row[at] ?? ""]));
  return {
    ...cells,
    meanings: { th: cells.meaning_th, vi: cells.meaning_vi },
  } as unknown as Letter;
});

const byGlyph = new Map(LETTERS.map((letter) => [letter.glyph, letter]));

export const letterOf = (symbol: string) => byGlyph.get(symbol);
