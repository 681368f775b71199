import { useDeckLanguage } from "./deck-language";
import { Glyph, labelOf } from "./glyph";
import { letterOf } from "./letters";
import "./letter-buttons.css";

type Props = {
  symbols: string[];
  spent?: string[];
  chosen?: string[];
  onPick(symbol: string): void;
};

export function LetterButtons({ symbols, spent, chosen, onPick }: Props) {
  return (
    <div
      class={`letter-buttons${symbols.every(letterOf) ? "" : " words"}`}
      lang={useDeckLanguage()}
      translate={false}
    >
      {symbols.map((symbol) => (
        <button
          key={symbol}
          type="button"
          class="cell"
          aria-label={labelOf(symbol)}
          aria-pressed={chosen?.includes(symbol)}
          disabled={spent?.includes(symbol)}
          onClick={() => onPick(symbol)}
        >
          <Glyph symbol={symbol} />
        </button>
      ))}
    </div>
  );
}
