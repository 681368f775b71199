import { t } from "../../base/i18n";
import type { View } from "../../base/protocol";
import { spentSymbols } from "../../client/view";
import { Glyph, labelOf } from "../../content/glyph";
import { letterOf } from "../../content/letters";
import { Dialog } from "../../ui/dialog";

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
