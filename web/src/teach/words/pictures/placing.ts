/** Putting pictures into a list's tables: at a word, or by the names of their files. */

import type { Role } from "../../../base/protocol";
import { isOwnPicture } from "../../../content/picture";
import { columnOf, columnsOf, type Table, withCell, withColumnInBlocks } from "../table";
import { bareKeyOf, keyOf, THAI } from "./keys";

/** A word's place: its table, its row, and which of the words in that row it is. */
export type Spot = { nth: number; at: number; block: number };
export type Named = { fileName: string; picture: string };

const THAI_RUN = /\p{sc=Thai}(?:[\p{sc=Thai}\s.]*\p{sc=Thai})?/u;
/** What cameras, chat apps and clipboards call a file. */
const NAMELESS =
  /^(img|image|images|dsc[nf]?|pxl|photo|picture|screen ?shot|download|untitled|line|s|z|whatsapp image|ภาพหน้าจอ|ảnh màn hình)?( ?\d.*)?$|\d{5}/;

export function cellAt(tables: Table[], { nth, at, block }: Spot, role: Role): string {
  const { roles = [], rows = [] } = tables[nth] ?? {};
  return rows[at]?.cells[columnOf(roles, role, block) ?? -1]?.trim() ?? "";
}

export const ownPicturesIn = (tables: Table[]) => [
  ...new Set(
    tables.flatMap(({ rows, drawings = [] }) =>
      rows.flatMap(({ cells }) => cells.filter((c) => isOwnPicture(c) && drawings.includes(c))),
    ),
  ),
];

/** "" takes the picture away. */
export const withPicture = (tables: Table[], { nth, at, block }: Spot, picture: string) =>
  tables.map((given, index) => {
    if (index !== nth) return given;
    const table = withColumnInBlocks(given, "picture");
    const column = columnOf(table.roles, "picture", block) ?? -1;
    const drawings = [...new Set([...(table.drawings ?? []), picture])].filter(Boolean);
    return { ...withCell(table, at, column, picture), drawings };
  });

/** Without its extension, a number in front, or a copy's "(2)". */
const titleOf = (fileName: string) =>
  fileName
    .normalize("NFC")
    .replace(/\.\w{3,4}$/, "")
    .replace(/^\d{1,3}[\s._)-]+(?=\p{L})|\s*\(\d+\)$|( -)? copy( \d+)?$/giu, "")
    .replace(/[_\s]+/g, " ")
    .trim();

/** "กระทง - krathong" names a word and its meaning. */
function partsOf(title: string): { thai: string; rest: string } {
  const thai = title.match(THAI_RUN)?.[0] ?? "";
  return { thai, rest: title.replace(thai, "").replace(/^[\s,=()–-]+|[\s,=()–-]+$/g, "") };
}

const spotsIn = (tables: Table[]): Spot[] =>
  tables.flatMap(({ roles, rows }, nth) =>
    rows.flatMap(({ isKept }, at) =>
      isKept ? columnsOf(roles, "word").map((_, block) => ({ nth, at, block })) : [],
    ),
  );

/** The one word that a title fits best. If it fits two as well, as "ma" does má and mã, neither. */
function spotFor(tables: Table[], spots: Spot[], title: string): Spot | undefined {
  const { thai, rest } = partsOf(title);
  for (const key of [keyOf, bareKeyOf])
    for (const role of ["word", "meaning", "roman"] as const) {
      const wanted = [title, thai || rest].map(key).filter(Boolean);
      const [first, second] = spots.filter((spot) => {
        const cell = cellAt(tables, spot, role);
        return [cell, ...cell.split(/[,;/]/)].some((text) => wanted.includes(key(text)));
      });
      if (first) return second ? undefined : first;
    }
  return undefined;
}

/** A file that names no word of the list, or one that another has just taken, gets a row of its own. */
export function withNamed(tables: Table[], files: Named[]): { tables: Table[]; matched: number } {
  const spots = spotsIn(tables);
  const taken = new Set<Spot>();
  const others: Named[] = [];
  let placed = tables;
  for (const file of files) {
    const spot = spotFor(tables, spots, titleOf(file.fileName));
    if (spot && !taken.has(spot)) {
      taken.add(spot);
      placed = withPicture(placed, spot, file.picture);
    } else others.push(file);
  }
  const held = ownPicturesIn(placed);
  const fresh = others.filter(({ picture }) => !held.includes(picture));
  const words = spots.map((spot) => cellAt(tables, spot, "word"));
  const added = fresh.length ? [tableOfFiles(fresh, words)] : [];
  return { tables: [...placed, ...added], matched: taken.size };
}

function tableOfFiles(files: Named[], words: string[]): Table {
  const titles = files.map(({ fileName }) => titleOf(fileName));
  const isThai = [...words, ...titles].some(
    (text) => THAI.test(text) && !NAMELESS.test(keyOf(text)),
  );
  const rows = files.map(({ picture }, at) => {
    const title = NAMELESS.test(keyOf(titles[at] ?? "")) ? "" : (titles[at] ?? "");
    const { thai, rest } = partsOf(title);
    return { cells: isThai ? [thai, rest, picture] : [title, "", picture], isKept: true };
  });
  const drawings = files.map(({ picture }) => picture);
  return { roles: ["word", "meaning", "picture"], rows, doubts: [], drawings };
}
