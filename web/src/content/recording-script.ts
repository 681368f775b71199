import type { Tongue } from "../sound/speech";
import { LETTERS } from "./letters";
import { numberWords, WAITING, WON } from "./number-words";

/** One thing to record. `phrase` is its key in a pack, and `name` is what the teacher reads. */
export type Line = { symbol: string; name: string; phrase: string };

const SCRIPTS: Record<Tongue, Line[]> = {
  th: LETTERS.map(({ glyph, name, spoken }) => ({ symbol: glyph, name, phrase: spoken })),
  vi: [
    ...Array.from({ length: 90 }, (_, at) => String(at + 1)).map((symbol) => ({
      symbol,
      name: numberWords(symbol),
      phrase: numberWords(symbol),
    })),
    ...[WAITING, WON].map((word) => ({ symbol: word, name: word, phrase: word })),
  ],
};

export const scriptOf = (tongue: Tongue) => SCRIPTS[tongue];
