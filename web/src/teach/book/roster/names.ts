/** From a class list's table to the names that the book will keep. */
import { isName, nameKey } from "../../../base/names";
import type { Roster, RosterColumn, RosterRow } from "../../../base/protocol";

/** One name, unless each column is another pupil. */
export function namesIn({ columns, isApart }: Roster, { cells }: RosterRow): string[] {
  const under = (fits: (column: RosterColumn) => boolean) =>
    columns.flatMap((column, at) => (column.isName && fits(column) && cells[at]) || []);
  const parts = under(() => true);
  if (isApart || !parts.length) return parts;
  return [under(({ isNickname }) => isNickname)[0] ?? parts.join(" ")];
}

export const keptNames = (roster: Roster) =>
  roster.rows.flatMap((row) => (row.isKept ? namesIn(roster, row) : []));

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
  const read: Newcomers = { names: [], twins: [], cut: [], known: [], refused: [] };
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
