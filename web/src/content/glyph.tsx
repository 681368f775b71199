import { Name } from "../ui/text";
import { useDeckLanguage } from "./deck-language";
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

// A word wider than this many ems takes more than one line of a cell.
const WIDEST_LINE = 5;

const ruler = document.createElement("canvas").getContext("2d");

/** The width, in ems, that a word needs of its cell. */
function emsAcross(word: string): number {
  if (!ruler) return word.length;
  ruler.font = '500 100px "Thai Looped", Sarabun, sans-serif';
  const width = ruler.measureText(word).width / 100;
  return width <= WIDEST_LINE ? width : Math.sqrt(2.6 * width);
}

/** A letter or a word. Inside a cell, CSS shrinks it by its width. */
export function Glyph({ symbol }: { symbol: string }) {
  const language = useDeckLanguage();
  if (letterOf(symbol)) {
    return (
      <span class="glyph" lang="th" translate={false} data-width={widthOf(drawn(symbol))}>
        {drawn(symbol)}
      </span>
    );
  }
  return (
    <span class="glyph word" style={{ "--across": emsAcross(symbol) }}>
      <Name lang={language}>{symbol}</Name>
    </span>
  );
}
