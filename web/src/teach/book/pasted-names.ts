/** Reads a class list as teachers have it: a column or rows of a sheet, a numbered list, or a sentence. */
import { isName, nameKey } from "../../base/names";

/** As many as a room seats. */
export const MOST_PUPILS = 500;

const NUMBERING = /^(?:\(?\p{Nd}+(?:[.):]|\s+[-–]|\s)|[•*·–-]\s)\s*/u;
const NEXT_NUMBER = /\s(?=\p{Nd}+[.)]\s*\p{L})/u;
const SEPARATORS = /[\t,;，、]/;
const AND = /\s(?:and|&|và)\s|\sและ/;
const ADDRESS = /<?[^\s<,;]+@[^\s>,;]+>?/g;
// นาย and นาง also begin names, so they count as titles only before a space.
const TITLE =
  /^(?:เด็กชาย|เด็กหญิง|นางสาว|ด\.\s?[ชญ]\.|น\.ส\.|(?:นาย|นาง|Mr\.?|Ms\.?|Mrs\.?|Miss)(?=\s|$))\s*/;
// Not "Nam", which is a name as often as it is a sex.
const SEX = /^(?:[MF]|male|female|boy|girl|ชาย|หญิง|nữ)$/iu;

const NICKNAME_HEADING = /^(?:nick ?name|preferred name|ชื่อเล่น|biệt danh):?$/iu;
const NAME_HEADING =
  /^(?:(?:(?:first|last|full|given|family|sur|student'?s?|pupil'?s?) ?)?names?|pupils?|students?|(?:ราย)?ชื่อ(?:นักเรียน|จริง|[ –-]*(?:นาม)?สกุล)?|(?:นาม)?สกุล|tên|họ(?: đệm| lót)?|họ (?:và )?tên):?$/iu;
/** A register may have the school's and the class's names above its headings. */
const HEADINGS_WITHIN = 4;

const tidy = (text: string) =>
  text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .normalize();

const isNumber = (text: string) => /^[\p{Nd}\s./)-]*$/u.test(text);
const bare = (text: string) => tidy(text).replace(NUMBERING, "").replace(TITLE, "");
const wordsIn = (cells: string[]) => cells.map(bare).filter((cell) => !isNumber(cell));
const oneName = (cells: string[]) =>
  wordsIn(cells.flatMap((cell) => tidy(cell).split(","))).join(" ");

/** A separator inside quotes belongs to its cell. */
const cellsOf = (line: string, separator: string) =>
  line.split(new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`)).map(tidy);

/** With headings, a pupil is their nickname, or else their name's columns. */
function underHeadings(lines: string[]): string[] | undefined {
  for (const [at, line] of lines.slice(0, -1).slice(0, HEADINGS_WITHIN).entries()) {
    const separator = /[\t;,]/.exec(line)?.[0] ?? "\t";
    const headings = cellsOf(line, separator);
    const kinds = [NICKNAME_HEADING, NAME_HEADING];
    if (!headings.some((heading) => kinds.some((kind) => kind.test(heading)))) continue;
    const rows = lines.slice(at + 1);
    if (headings.length === 1) return withoutHeadings(rows);
    return rows.flatMap((row) => {
      const cells = cellsOf(row, separator);
      // A heading that was merged over several columns leaves the others' empty.
      const under = (kind: RegExp) =>
        cells.filter((_, column) =>
          kind.test(headings.slice(0, column + 1).findLast(Boolean) ?? ""),
        );
      return kinds.map((kind) => oneName(under(kind))).find(Boolean) ?? [];
    });
  }
  return undefined;
}

/** Thai lists part names with spaces alone. Two words are taken as one pupil's full name. */
function isSpacedList(line: string): boolean {
  const words = bare(line).split(" ");
  const isThai = words.every((word) => /^\p{Script=Thai}+$/u.test(word));
  return words.length > (isThai ? 2 : 5) && !SEPARATORS.test(line) && !NEXT_NUMBER.test(line);
}

function withoutHeadings(lines: string[]): string[] {
  // "Smith, Ann" on every line is a register, and not two pupils to a line.
  const isRegister = lines.length > 2 && lines.every((line) => /^[^,]+,[^,]+$/.test(line));
  return lines.flatMap((line) => {
    if (isRegister || (lines.length > 1 && /\S\t+\S/.test(line)))
      return oneName(cellsOf(line, "\t").filter((cell) => !SEX.test(cell))) || [];
    const parts = line.split(SEPARATORS).flatMap((part) => part.split(AND));
    if (lines.length === 1 && parts.length === 1 && isSpacedList(line))
      return wordsIn(bare(line).split(" "));
    return wordsIn(parts.flatMap((part) => part.split(NEXT_NUMBER)));
  });
}

function split(text: string): string[] {
  const lines = text.split(/[\r\n]+/).map((line) => line.replace(ADDRESS, ""));
  const filled = lines.filter((line) => line.trim());
  return underHeadings(filled) ?? withoutHeadings(filled);
}

/** Cuts middle names to initials until the name fits, and then the last. */
function shortened(name: string): string {
  const words = name.split(" ");
  for (let at = 1; at < words.length && !isName(words.join(" ")); at++)
    words[at] = words[at]?.replace(/^[เแโใไ]?(\p{L}).+/u, "$1.") ?? "";
  return isName(words.join(" ")) ? words.join(" ") : name;
}

export type PastedNames = {
  /** The new pupils. */
  names: string[];
  /** Those of `names` that were given a number, since another pupil has the name. */
  twins: string[];
  /** Those of `names` that were too long. */
  cut: string[];
  /** Already in the class. */
  known: string[];
  /** What a room wouldn't take as a name. */
  refused: string[];
};

export function readNames(text: string, inClass: string[] = []): PastedNames {
  const read: PastedNames = { names: [], twins: [], cut: [], known: [], refused: [] };
  const typed = split(text);
  const [written, existing] = [new Set(typed.map(nameKey)), new Set(inClass.map(nameKey))];
  const seen = new Set<string>();
  for (const given of typed) {
    const short = shortened(given);
    let name = short;
    const isTaken = (key: string) => seen.has(key) || (name !== given && written.has(key));
    for (let twin = 2; isTaken(nameKey(name)); twin++) name = `${short} ${twin}`;
    seen.add(nameKey(name));
    if (!isName(name)) read.refused.push(name);
    else if (existing.has(nameKey(name))) read.known.push(name);
    else {
      read.names.push(name);
      if (name !== short) read.twins.push(name);
      if (short !== given) read.cut.push(name);
    }
  }
  return read;
}
