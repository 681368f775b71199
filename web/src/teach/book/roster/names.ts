/** From a class list's table to the names that the book will keep. */
import { isName, nameKey } from "../../../base/names";
import type { Roster, RosterColumn, RosterRow } from "../../../base/protocol";

const cellsUnder = (roster: Roster, row: RosterRow, fits: (column: RosterColumn) => boolean) =>
  roster.columns.flatMap((column, at) => (column.isName && fits(column) && row.cells[at]) || []);

/** One name, unless each column is another pupil. */
export function namesIn(roster: Roster, row: RosterRow): string[] {
  const parts = cellsUnder(roster, row, () => true);
  if (roster.isApart || !parts.length) return parts;
  return [cellsUnder(roster, row, ({ isNickname }) => isNickname)[0] ?? parts.join(" ")];
}

export const keptNames = (roster: Roster) =>
  roster.rows.flatMap((row) => (row.isKept ? namesIn(roster, row) : []));

/** For each of `keptNames`, the name without the nickname, which its pupil may type as well. */
export const fullNames = (roster: Roster) =>
  roster.rows.flatMap((row) => {
    const full = cellsUnder(roster, row, ({ isNickname }) => !isNickname).join(" ");
    return row.isKept ? namesIn(roster, row).map((name) => (roster.isApart ? name : full)) : [];
  });

/** Cuts middle names to initials until the name fits, and then the last. */
function shortened(name: string): string {
  const words = name.split(" ");
  for (let at = 1; at < words.length && !isName(words.join(" ")); at++)
    words[at] = words[at]?.replace(/^[เแโใไ]?(\p{L}).+/u, "$1.") ?? "";
  return isName(words.join(" ")) ? words.join(" ") : name;
}

export type Newcomers = {
  /** The new pupils. */
  names: string[];
  /** For each of `names`, its place in the list that was typed. */
  places: number[];
  /** Those of `names` that were given a number, since another pupil has the name. */
  twins: string[];
  /** Those of `names` that were too long. */
  cut: string[];
  /** Already in the class. */
  known: string[];
  /** What a room wouldn't take as a name. */
  refused: string[];
};

export function newcomers(typed: string[], inClass: string[] = []): Newcomers {
  const read: Newcomers = { names: [], places: [], twins: [], cut: [], known: [], refused: [] };
  const [written, existing] = [new Set(typed.map(nameKey)), new Set(inClass.map(nameKey))];
  const seen = new Set<string>();
  for (const [place, given] of typed.entries()) {
    const short = shortened(given);
    let name = short;
    const isTaken = (key: string) => seen.has(key) || (name !== given && written.has(key));
    for (let twin = 2; isTaken(nameKey(name)); twin++) name = `${short} ${twin}`;
    seen.add(nameKey(name));
    if (!isName(name)) read.refused.push(name);
    else if (existing.has(nameKey(name))) read.known.push(name);
    else {
      read.names.push(name);
      read.places.push(place);
      if (name !== short) read.twins.push(name);
      if (short !== given) read.cut.push(name);
    }
  }
  return read;
}
