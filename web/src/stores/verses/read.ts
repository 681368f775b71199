/** Verses as a host pastes them, from a note, a chat or a spreadsheet: each after its number. */
import { wholeNumber } from "../../base/numbers";
import {
  MAX_OWN_VERSES,
  MAX_VERSE_LINE_LENGTH,
  MAX_VERSE_LINES,
  type OwnVerse,
} from "../../base/protocol";
import { LOTO_PHRASES } from "../../content/loto-phrases";
import { REGIONAL_NUMBERS } from "../../content/regional-numbers";
import { CELL_BREAK, isUnlikeVerse, strayTitleIn } from "./columns";

type Fault =
  | "noNumber"
  | "badNumber"
  | "empty"
  | "longLine"
  | "manyLines"
  | "tells"
  | "tooMany"
  | "extraColumn";

export type Reading = {
  verses: OwnVerse[];
  /** The lines above the first number, such as a title. */
  leftOut: string[];
  /** `line` counts from 1, and `text` is the cell at fault, if one is. */
  problem?: { fault: Fault; line: number; text?: string };
};
type Draft = OwnVerse & { at: number; cells: string[] };

const NAMED = "(?:con số|con|số|so|number|no\\.|เลข)";
const HEADING = new RegExp(
  `^[-*•#"'\\s]*(?:${NAMED}\\s*)?(\\p{Nd}{1,3})(?:[.,]0+)?["'*]*(?![\\p{Nd}\\p{L}])[\\s.,:;)|=–—-]*(.*)$`,
  "iu",
);
const LINE_BREAK = /\t|\||;|\s\/+\s|",\s*"/;
/** Its first cell should have been a number. */
const SHEET_ROW = /^[^\t"]*[^\s"]\t+\S/;
/** A comma within a line has a space after it, and one between cells has none. */
const CSV_ROW = /^"?\d+"?,\S/;
const EDGES = /^[\s"“”,]+|[\s"“”,]+$/g;

export function readVerses(text: string): Reading {
  const drafts: Draft[] = [];
  const leftOut: string[] = [];
  let strayTitle: Reading["problem"];
  const rows = text
    .normalize("NFC")
    .replace(/[\u200b\ufeff]|[^\P{Cc}\s]/gu, "")
    .split(/\r\n?|[\n\u2028\v]/);
  for (const [index, row] of rows.entries()) {
    const [, digits, rest = row] = HEADING.exec(row.replace(/^[\s,;|]+/, "")) ?? [];
    if (digits)
      drafts.push({ symbol: String(wholeNumber(digits)), lines: [], cells: [], at: index + 1 });
    else if (drafts.length && SHEET_ROW.test(row))
      drafts.push({ symbol: "", lines: [], cells: [], at: index + 1 });
    const cells = CSV_ROW.test(row) ? rest.replace(/,(?!\s)/g, "\t") : rest;
    const [draft, lines] = [drafts.at(-1), linesIn(cells)];
    (draft?.lines ?? leftOut).push(...lines);
    if (draft && lines.length > 1 && CELL_BREAK.test(cells)) draft.cells.push(...lines);
    const title = !draft && strayTitleIn(row);
    if (title) strayTitle ??= { fault: "extraColumn", line: index + 1, text: title };
  }
  // "Con số 63" may close the verse for 63, as well as begin it.
  const verses = drafts
    .filter(({ symbol, lines }, at) => lines.length || drafts[at - 1]?.symbol !== symbol)
    .map(withoutItsNumber);
  const faults = verses.flatMap<NonNullable<Reading["problem"]>>((verse, at) => {
    const text = verse.symbol && strayCellIn(verse);
    if (text) return { fault: "extraColumn", line: verse.at, text };
    const fault = at < MAX_OWN_VERSES ? faultOf(verse) : "tooMany";
    return fault ? { fault, line: verse.at } : [];
  });
  const problem = strayTitle ?? faults[0];
  return {
    verses: verses.map(({ symbol, lines }) => ({ symbol, lines })),
    leftOut,
    problem: leftOut.length && !verses.length ? { fault: "noNumber", line: 1 } : problem,
  };
}

const strayCellIn = ({ lines, cells }: Draft) =>
  lines.find((line) => cells.includes(line) && isUnlikeVerse(line));

const linesIn = (row: string) =>
  row
    .split(LINE_BREAK)
    .map((line) => line.replaceAll('""', '"').replace(EDGES, "").replace(/\s+/g, " "))
    .filter((line) => /[\p{L}\p{N}]/u.test(line));

/** "năm" and "ba" are everyday words too, so one word is the number only after "con" or "số". */
function mentionOf(symbol: string): string {
  const said = [LOTO_PHRASES, ...Object.values(REGIONAL_NUMBERS)].flatMap(
    (all) => all[symbol] ?? [],
  );
  const long = said.filter((words) => words.includes(" "));
  const forms = [`(?:${NAMED} )?0?${symbol}`, `${NAMED} (?:${said.join("|")})`, ...long];
  return `(?:^|[^\\p{L}\\d])(?:${forms.join("|")})(?![\\p{L}\\d])`;
}

/** A caller ends on the number. Here the ball does. */
function withoutItsNumber(verse: Draft): Draft {
  if (!LOTO_PHRASES[verse.symbol]) return verse;
  const ending = new RegExp(
    `(?:[\\s,:.…-]*(?:^| )là)?[\\s,:.…-]*${mentionOf(verse.symbol)}[\\s.!…]*$`,
    "iu",
  );
  const last = verse.lines.at(-1)?.replace(ending, "");
  return { ...verse, lines: [...verse.lines.slice(0, -1), ...(last ? [last] : [])] };
}

function faultOf({ symbol, lines }: Draft): Fault | undefined {
  if (!LOTO_PHRASES[symbol]) return "badNumber";
  if (!lines.length) return "empty";
  if (lines.length > MAX_VERSE_LINES) return "manyLines";
  if (lines.some((line) => [...line].length > MAX_VERSE_LINE_LENGTH)) return "longLine";
  if (new RegExp(mentionOf(symbol), "iu").test(lines.join("\n"))) return "tells";
}
