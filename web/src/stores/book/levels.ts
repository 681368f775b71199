/** Whom the names in a room mean, and which of them get the easier board. */

import { nameKey } from "../../base/names";
import { MAX_ALIASES } from "../../base/protocol";
import { checksum } from "./listed-names";
import type { Pupil } from "./records";
import { pupilNamed } from "./results";
import { byShortName, shortNames } from "./short-names";

/** Finds whom a player's name means: one from the class's list, or one that was typed. */
export function pupilFinder(pupils: Pupil[]): (name: string) => Pupil | undefined {
  const listedAs = byShortName(pupils);
  return (name) => listedAs(name) ?? pupilNamed(pupils, name);
}

/** Lets a room seat a pupil who types another of her names, without being told what they are. */
export function aliasesFor(roomCode: string, pupil: Pupil, pupils: Pupil[]): number[] {
  return [pupil.name, ...(pupil.aliases ?? [])]
    .filter((name) => name === pupil.name || pupilNamed(pupils, name) === pupil)
    .slice(0, MAX_ALIASES)
    .map((name) => checksum(roomCode + nameKey(name)));
}

/** A room's list. The book speaks for its pupils, and `guests` for players who are not in it. */
export function easierIn(pupils: Pupil[], players: string[], guests: string[]): string[] {
  const find = pupilFinder(pupils);
  const chosen = new Set(guests.map(nameKey));
  const listed = shortNames(pupils).filter((_, at) => pupils[at]?.easier);
  const here = players.filter((name) => {
    const pupil = find(name);
    return pupil ? pupil.easier : chosen.has(nameKey(name));
  });
  return [...new Set([...listed, ...here])];
}
