import type { View } from "../../base/protocol";
import { spentSymbols } from "../../client/view";
import { LetterButtons } from "../../content/letter-buttons";
import { Dialog } from "../../ui/dialog";
import { t } from "./strings";
import { nounOf } from "./task";

export type PickerProps = { view: View; onPick(symbol: string): void; onClose(): void };

export function Picker({ view, onPick, onClose }: PickerProps) {
  return (
    <Dialog title={t(`game.pickTitle.${nounOf(view)}`)} onClose={onClose}>
      <LetterButtons symbols={view.pool} spent={spentSymbols(view)} onPick={onPick} />
    </Dialog>
  );
}
