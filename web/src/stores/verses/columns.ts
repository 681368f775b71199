/** Finds a sheet's other columns, such as an author or a count, which would be sung as lines. */

export const CELL_BREAK = /[\t|;]|",\s*"/;

const VERSE_TITLE =
  /^(?:câu|cau|lời|rao|thơ|dòng|vế|nội dung|verses?|lines?|text|กลอน|วรรค|บท)(?![a-z])/iu;
const NUMBER_TITLE = /^(?:con số|con|số|so|number|no\.?|#|เลข|หมายเลข)$/iu;
const FEWEST_WORDS = 4;
const LONGEST_TITLE = 20;

/** In a row of titles, one that stands for neither the number nor the verse. */
export function strayTitleIn(row: string): string | undefined {
  const titles = row
    .split(/[\t|;]|,(?!\s)/)
    .map((title) => title.replaceAll('"', "").trim())
    .filter(Boolean);
  const isVerse = (title: string) => VERSE_TITLE.test(title) && title.length <= LONGEST_TITLE;
  if (titles.length < 3 || !titles.some(isVerse)) return;
  const others = titles.filter((title) => !isVerse(title));
  // One column is the number's, whatever it is called.
  const numberAt = Math.max(
    0,
    others.findIndex((title) => NUMBER_TITLE.test(title)),
  );
  return others.find((_, at) => at !== numberAt);
}

/** A number, a date, a short note or a name. */
export function isUnlikeVerse(cell: string): boolean {
  // Thai has no spaces to count words by.
  if (/\p{Script=Thai}/u.test(cell)) return false;
  const words = cell.match(/\p{L}+/gu) ?? [];
  return words.length < FEWEST_WORDS || words.every((word) => /^\p{Lu}\p{Ll}*$/u.test(word));
}
