import { useGlossary } from "./deck";
import { useDeckLanguage } from "./deck-language";
import { Fitted } from "./fitted";
import { letterOf } from "./letters";
import "./glyph.css";

/** ◌ stands where the consonant goes. */
export const drawn = (symbol: string) => (letterOf(symbol) ? symbol.replace("-", "◌") : symbol);

/** For a screen reader: a letter's name, and its shape where the name doesn't start with it. */
export function labelOf(symbol: string): string {
  const name = letterOf(symbol)?.name ?? symbol;
  return name.startsWith(symbol) ? name : `${name}, ${drawn(symbol)}`;
}

const widthOf = (text: string) => [...text.replace(/\p{M}/gu, "")].length;

type Props = {
  symbol: string;
  /** Where a word may break, if the deck's glossary isn't at hand. */
  pieces?: string[];
  /** Width over height, where the box is far from square. */
  aspect?: number;
};

/** A letter or a word. A `.cell`, `.face` or `.glyph-box` shrinks it to fit. */
export function Glyph({ symbol, pieces, aspect }: Props) {
  const language = useDeckLanguage();
  const entry = useGlossary().get(symbol);
  if (letterOf(symbol)) {
    return (
      <span class="glyph" lang="th" translate={false} data-width={widthOf(drawn(symbol))}>
        {drawn(symbol)}
      </span>
    );
  }
  const cuts = pieces ?? (entry && (entry.pieces ?? [symbol]));
  return (
    <span class="glyph word">
      <Fitted text={symbol} pieces={cuts} lang={language} aspect={aspect} />
    </span>
  );
}
