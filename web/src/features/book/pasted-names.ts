/** Reads a class list as teachers have it: a column or rows of a sheet, a numbered list, or a sentence. */
import { isName } from "../../base/names";
import { nameKey } from "./results";

/** As many as a room seats. */
export const MOST_PUPILS = 500;

const NUMBERING = /^(?:\(?\p{Nd}+(?:[.):]|\s+[-–]|\s)|[•*·–-]\s)\s*/u;
const NEXT_NUMBER = /\s(?=\p{Nd}+[.)]\s*\p{L})/u;
const COMMAS = /[,;，、]/;
const HEADING =
  /^(no\.?|#|(first |last |full |nick ?|sur)?names?|pupils?|students?|เลขที่|ลำดับ|ชื่อ(เล่น|[ -]*(นาม)?สกุล)?|นามสกุล|stt|tên|họ|họ (và )?tên):?$/iu;

const tidy = (text: string) =>
  text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .normalize();

const isNumber = (text: string) => /^[\p{Nd}\s./)-]*$/u.test(text);
const unnumbered = (text: string) => tidy(text).replace(NUMBERING, "");
const wordsIn = (cells: string[]) => cells.map(unnumbered).filter((cell) => !isNumber(cell));

function split(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const first = wordsIn(lines[0]?.split(/[\t,;]/) ?? []);
  if (lines.length > 1 && first.length && first.every((cell) => HEADING.test(cell))) lines.shift();
  // "Smith, Ann" on every line is a register, and not two pupils to a line.
  const isRegister = lines.length > 2 && lines.every((line) => /^[^,]+,[^,]+$/.test(line));
  return lines.flatMap((line) => {
    if (isRegister || (lines.length > 1 && /\S\t+\S/.test(line)))
      return wordsIn(line.replaceAll('"', "").split(/[\t,]/)).join(" ") || [];
    const parts = line.split("\t").flatMap((cell) => cell.split(COMMAS));
    return wordsIn(parts.flatMap((part) => part.split(NEXT_NUMBER)));
  });
}

export type PastedNames = {
  /** The new pupils. */
  names: string[];
  /** Those of `names` that were given a number, since another pupil has the name. */
  twins: string[];
  /** Already in the class. */
  known: string[];
  /** What a room wouldn't take as a name. */
  refused: string[];
};

export function readNames(text: string, inClass: string[] = []): PastedNames {
  const read: PastedNames = { names: [], twins: [], known: [], refused: [] };
  const typed = split(text);
  const [written, existing] = [new Set(typed.map(nameKey)), new Set(inClass.map(nameKey))];
  const seen = new Set<string>();
  for (const given of typed) {
    let name = given;
    const isTaken = (key: string) => seen.has(key) || (name !== given && written.has(key));
    for (let twin = 2; isTaken(nameKey(name)); twin++) name = `${given} ${twin}`;
    seen.add(nameKey(name));
    if (!isName(name)) read.refused.push(name);
    else if (existing.has(nameKey(name))) read.known.push(name);
    else read.names.push(name);
    if (name !== given && read.names.at(-1) === name) read.twins.push(name);
  }
  return read;
}
