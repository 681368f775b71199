/** Who gets the easier board, by the names that rooms and homework know. */
import { nameKey } from "../../base/names";
import type { Pupil } from "./records";
import { pupilNamed } from "./results";
import { byShortName, shortNames } from "./short-names";

/** Finds whom a player's name means: one from the class's list, or one that was typed. */
export function pupilFinder(pupils: Pupil[]): (name: string) => Pupil | undefined {
  const listedAs = byShortName(pupils);
  return (name) => listedAs(name) ?? pupilNamed(pupils, name);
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
