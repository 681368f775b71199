import { Dialog } from "../components/dialog";
import { t } from "../i18n";
import type { View } from "../protocol";
import { Glyph } from "./glyph";
import { letterOf } from "./letters";

export type PickerProps = { view: View; onPick(symbol: string): void; onClose(): void };

export function Picker({ view, onPick, onClose }: PickerProps) {
  return (
    <Dialog title={t("game.pickTitle")} onClose={onClose}>
      <LetterButtons symbols={view.pool} spent={view.called} onPick={onPick} />
    </Dialog>
  );
}

type Props = { symbols: string[]; spent?: string[]; onPick(symbol: string): void };

export function LetterButtons({ symbols, spent, onPick }: Props) {
  return (
    <div class="letter-buttons" lang="th" translate={false}>
      {symbols.map((symbol) => (
        <button
          key={symbol}
          type="button"
          class="cell"
          aria-label={letterOf(symbol)?.name}
          disabled={spent?.includes(symbol)}
          onClick={() => onPick(symbol)}
        >
          <Glyph symbol={symbol} />
        </button>
      ))}
    </div>
  );
}
