import { Name } from "../components/text";
import { letterOf } from "./letters";

/** ◌ stands where the consonant goes. */
export const drawn = (symbol: string) => (letterOf(symbol) ? symbol.replace("-", "◌") : symbol);

const widthOf = (text: string) => [...text.replace(/\p{M}/gu, "")].length;

// A word longer than this many letters takes more than one line of a cell.
const LONGEST_LINE = 9;

/** A letter or a word. Inside a cell, CSS shrinks it by its width. */
export function Glyph({ symbol }: { symbol: string }) {
  if (letterOf(symbol)) {
    return (
      <span class="glyph" lang="th" translate={false} data-width={widthOf(drawn(symbol))}>
        {drawn(symbol)}
      </span>
    );
  }
  const width = widthOf(symbol);
  const across = width <= LONGEST_LINE ? width : Math.max(LONGEST_LINE - 2, Math.sqrt(3 * width));
  return (
    <span class="glyph word" style={{ "--across": Math.max(2.5, across) }}>
      <Name>{symbol}</Name>
    </span>
  );
}
