import { Icon } from "../components/icon";
import { type CellLook, describe, Grid } from "../game/grid";
import type { BoardProps } from "../game/skin";
import { type Cell, hasCell, isCell } from "../game/view";
import { t } from "../i18n";
import { Glyph, labelOf } from "./glyph";

export function ThaiBoard({ board, label, onTap }: BoardProps) {
  function look(symbol: string | null, cell: Cell): CellLook {
    if (symbol === null)
      return { class: "free", label: t("cell.free"), content: <Icon name="star" /> };
    const states = {
      marked: hasCell(board.marked, cell),
      hinted: hasCell(board.hints, cell),
      mistake: isCell(board.mistake, cell),
      winning: hasCell(board.lines?.flat(), cell),
    };
    return {
      ...describe(labelOf(symbol), states),
      selected: isCell(board.selected, cell),
      content: <Glyph symbol={symbol} />,
    };
  }
  return (
    <Grid class="board" lang="th" label={label} cells={board.cells} look={look} onTap={onTap} />
  );
}
