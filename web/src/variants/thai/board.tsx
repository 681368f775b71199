import { t } from "../../base/i18n";
import { type Cell, hasCell, isCell } from "../../client/view";
import { Glyph, labelOf } from "../../content/glyph";
import { type CellLook, describe, Grid } from "../../room/grid";
import type { BoardProps } from "../../room/skin";
import { Icon } from "../../ui/icon";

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
