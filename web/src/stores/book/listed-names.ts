/** Whom each name that was given out means, noted by a checksum so that no name is kept. */
import { nameKey } from "../../base/names";
import type { Assignment, Pupil } from "./records";
import { shortNames } from "./short-names";

/** FNV-1a, of 32 bits. Web Crypto is missing on plain HTTP. */
export function checksum(text: string): number {
  let sum = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) sum = Math.imul(sum ^ byte, 0x01000193);
  return sum >>> 0;
}

type Listing = Pick<Assignment, "id" | "listed">;

export const nameCode = ({ id }: Listing, name: string) =>
  checksum(id + nameKey(name)).toString(36);

/** Notes whom these names mean in a homework, unless they already mean somebody. */
export const listedWith = (homework: Listing, names: [name: string, pupilId: string][]) => ({
  ...Object.fromEntries(names.map(([name, id]) => [nameCode(homework, name), id])),
  ...homework.listed,
});

/** A homework's names. Links that were sent stay about, so a name never passes to another pupil. */
export function listFor(homework: Listing, pupils: Pupil[]) {
  const isFree = (name: string, { id }: Pupil) =>
    (homework.listed?.[nameCode(homework, name)] ?? id) === id;
  const names = shortNames(pupils, isFree);
  const pairs = pupils.map(({ id }, at): [string, string] => [names[at] ?? "", id]);
  return { names, listed: listedWith(homework, pairs) };
}
