import type { DeckPreview, SettingsView } from "../../../base/protocol";

type Size = SettingsView["size"];
type Entry = DeckPreview["symbols"][number];

/** How many letters stay easy to read on one line of a cell, on a phone. */
const LETTERS_ACROSS: Record<Size, number> = { 5: 5, 4: 7, 3: Infinity };
const LINES = 2;

// Marks stack on their letter, and Latin letters are about two thirds as wide as Thai ones.
const widthOf = (text: string) =>
  [...text.replace(/\p{M}/gu, "")].reduce((sum, c) => sum + (/\p{sc=Thai}/u.test(c) ? 1 : 0.7), 0);

function fits([word, { pieces = [word] }]: Entry, size: Size): boolean {
  const unbreakable = pieces.flatMap((piece) => piece.split(" "));
  const across = LETTERS_ACROSS[size];
  return widthOf(word) <= LINES * across && unbreakable.every((piece) => widthOf(piece) <= across);
}

/** The words that this board would make small, longest first, and the largest board that doesn't. */
export function tooLong(entries: Entry[], size: Size): { words: string[]; better: Size } {
  const words = entries.filter((entry) => !fits(entry, size)).map(([word]) => word);
  return {
    words: words.sort((a, b) => widthOf(b) - widthOf(a)),
    better: size > 4 && entries.every((entry) => fits(entry, 4)) ? 4 : 3,
  };
}
