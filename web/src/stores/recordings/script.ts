import type { DeckPreview } from "../../base/protocol";
import type { SpokenLanguage } from "../../base/spoken-language";
import { RECORDING_SCRIPT } from "../../content/recording-script";

/** One thing to record. `phrase` is its key in a pack, and `name` is what the teacher reads. */
export type Line = { symbol: string; name: string; phrase: string; hint?: string };
export type Deck = Pick<DeckPreview, "deck" | "language" | "symbols">;

/** The letters or the numbers. Empty for a language that has no packs, recorder or robot. */
export const scriptOf = (wanted: SpokenLanguage): Line[] =>
  RECORDING_SCRIPT.flatMap(([language, symbol, name, phrase]) =>
    language === wanted ? { symbol, name, phrase } : [],
  );

export const isRecordable = (language: SpokenLanguage) => scriptOf(language).length > 0;

/** Whether its phrases are all in the script. */
const isFixed = ({ deck }: Pick<Deck, "deck">) => deck === "letters" || deck === "numbers";

/** What a lesson calls. Symbols that share a phrase need one take. */
export function linesOf(deck: Deck): Line[] {
  if (!isRecordable(deck.language)) return [];
  if (isFixed(deck)) {
    const called = new Set(deck.symbols.map(([symbol]) => symbol));
    const script = scriptOf(deck.language);
    return deck.deck === "numbers" ? script : script.filter(({ symbol }) => called.has(symbol));
  }
  const lines = new Map<string, Line>();
  for (const [symbol, { spoken, roman }] of deck.symbols) {
    const hint = spoken === symbol ? roman : spoken;
    if (!lines.has(spoken)) lines.set(spoken, { symbol, name: symbol, phrase: spoken, hint });
  }
  return [...lines.values()];
}

/** Outside a room it is the whole script. */
export const linesFor = (language: SpokenLanguage, deck: Deck | undefined): Line[] =>
  deck ? linesOf(deck) : scriptOf(language);
