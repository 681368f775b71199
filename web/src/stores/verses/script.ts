import { REGIONAL_NUMBERS } from "../../content/regional-numbers";
import { VERSE_LINES } from "../../content/verse-lines";
import { ownVerses } from "./own";

/** What a party may say beyond the plain numbers, to be recorded in this order. */
export function partyLines(numberWords: string) {
  const phrases = [
    ...ownVerses.value.flatMap(({ lines }) => lines),
    ...Object.values(REGIONAL_NUMBERS[numberWords] ?? {}),
    ...VERSE_LINES,
  ];
  return [...new Set(phrases)].map((phrase) => ({ symbol: phrase, name: phrase, phrase }));
}
