/** Letters as sounds, and words as the tiles that build them. */
import type { Cue } from "../../base/protocol";
import { type Letter, letterOf } from "../../content/letters";
import { inArabicDigits } from "./texts";

/** As words are romanised. It is empty for the silent อ, and a digit's is its value. */
export function soundOf({ kind, glyph, roman }: Letter): string {
  if (kind === "digit") return inArabicDigits(glyph);
  const [first = "", second = ""] = roman.normalize("NFD").replace(/\p{M}/gu, "").split(" ");
  return kind === "consonant" ? first.replace("ɔɔ", "") : second;
}

/** The letter of the table that is written with this one character. */
export const letterWith = (character: string) =>
  letterOf(character) ?? letterOf(`-${character}`) ?? letterOf(`${character}-`);

/** A vowel and a tone mark on one consonant may be tapped in either order. */
export const built = (tiles: string[]) =>
  tiles
    .join("")
    .replace(/([\u0e48-\u0e4b])([\u0e31\u0e34-\u0e39])/g, "$2$1")
    .replace(/ำ([\u0e48-\u0e4b])/g, "$1ำ");

/** Each letter with what is stacked on it. */
export const stacksOf = (text: string): string[] => text.match(/[^\p{M} ]\p{M}*ำ?/gu) ?? [];

/** With a space after each of the stacks at these places. */
export const cutAfter = (stacks: string[], ends: number[]) =>
  stacks.map((stack, at) => (ends.includes(at) ? `${stack} ` : stack)).join("");

/** The syllable of a letter's name that is its sound: กอ, or อา. */
export function bareNameOf({ kind, spoken, name_ipa }: Letter): Cue {
  const isVowel = kind === "vowel";
  const phonemes = name_ipa.split(" ")[isVowel ? 2 : 0];
  return { spoken: spoken.split(" ")[isVowel ? 1 : 0] ?? spoken, phonemes };
}
