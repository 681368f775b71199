/** A child who can't read finds their name by its animal, so a name keeps it from week to week. */
import { nameKey } from "../base/names";
import { ANIMALS, COLOURS } from "./animals";

/** All but the first animal, which is the teacher's: she opens the room. */
const KINDS = ANIMALS.length - 1;

/**
 * A look for each name, in order. It follows from the name's first word. Where two would share an
 * animal the later takes the next, and past the last animal they differ in colour.
 */
export function classLooks(names: string[]): { animal: number; colour: number }[] {
  const uses = Array<number>(KINDS).fill(0);
  return names.map((name, at) => {
    const letters = [...nameKey(name.split(" ")[0] ?? "")];
    const lap = Math.floor(at / KINDS);
    let kind = letters.reduce((sum, each) => (sum * 131 + each.charCodeAt(0)) % 9973, 0) % KINDS;
    while (uses[kind] !== lap) kind = (kind + 1) % KINDS;
    uses[kind] = lap + 1;
    return { animal: kind + 1, colour: (kind + 1 + lap) % COLOURS.length };
  });
}
