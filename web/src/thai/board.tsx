import { Icon } from "../components/icon";
import { type CellLook, Grid } from "../game/grid";
import { type Cell, hasCell, isCell } from "../game/view";
import { t } from "../i18n";
import type { BoardView } from "../protocol";
import { Glyph } from "./glyph";
import { letterOf } from "./letters";

type Props = { board: BoardView; label: string; onTap(cell: Cell): void };

export function ThaiBoard({ board, label, onTap }: Props) {
  function look(symbol: string | null, cell: Cell): CellLook {
    if (symbol === null)
      return { class: "free", label: t("cell.free"), content: <Icon name="star" /> };
    const states = {
      marked: hasCell(board.marked, cell),
      hinted: hasCell(board.hints, cell),
      mistake: isCell(board.mistake, cell),
      winning: hasCell(board.lines?.flat(), cell),
    };
    const active = (Object.keys(states) as (keyof typeof states)[]).filter(
      (state) => states[state],
    );
    return {
      class: active.join(" "),
      label: [letterOf(symbol)?.name ?? symbol, ...active.map((s) => t(`cell.${s}`))].join(", "),
      selected: isCell(board.selected, cell),
      content: <Glyph symbol={symbol} />,
    };
  }
  return (
    <Grid class="board" lang="th" label={label} cells={board.cells} look={look} onTap={onTap} />
  );
}
