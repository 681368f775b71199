/** A child who can't read finds their name by its animal, so a name keeps it from week to week. */
import { nameKey } from "../base/names";
import { ANIMALS, COLOURS } from "./animals";

/**
 * A look for each name, in order. It follows from the name's first word. Where two would share an
 * animal the later takes the next, and past the last animal they differ in colour.
 */
export function classLooks(names: string[]): { animal: number; colour: number }[] {
  const uses = ANIMALS.map(() => 0);
  return names.map((name, at) => {
    const letters = [...nameKey(name.split(" ")[0] ?? "")];
    const lap = Math.floor(at / ANIMALS.length);
    let animal =
      letters.reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 9973, 0) %
      ANIMALS.length;
    while (uses[animal] !== lap) animal = (animal + 1) % ANIMALS.length;
    uses[animal] = lap + 1;
    return { animal, colour: (animal + lap) % COLOURS.length };
  });
}
