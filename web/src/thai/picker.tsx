import { Dialog } from "../components/dialog";
import { spentSymbols } from "../game/view";
import { t } from "../i18n";
import type { View } from "../protocol";
import { Glyph, labelOf } from "./glyph";
import { letterOf } from "./letters";

export type PickerProps = { view: View; onPick(symbol: string): void; onClose(): void };

export function Picker({ view, onPick, onClose }: PickerProps) {
  return (
    <Dialog title={t("game.pickTitle")} onClose={onClose}>
      <LetterButtons symbols={view.pool} spent={spentSymbols(view)} onPick={onPick} />
    </Dialog>
  );
}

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
      lang="th"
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
