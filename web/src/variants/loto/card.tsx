import { type Cell, hasCell } from "../../client/view";
import { type CellLook, describe, Grid } from "../../room/board/grid";
import type { BoardProps } from "../../room/skin";
import { t } from "./strings";
import "./card.css";

export const BANDS = ["Minh Tân", "Loại đặc biệt", "Tấn tài tấn lộc"];

export function Card({ board, label, onTap }: BoardProps) {
  function look(symbol: string | null, cell: Cell): CellLook {
    if (symbol === null) return { class: "blank", label: t("cell.blank"), content: null };
    const marked = hasCell(board.marked, cell);
    const states = {
      marked,
      hinted: !marked && hasCell(board.hints, cell),
      awaited: !marked && hasCell(board.waiting, cell),
      winning: hasCell(board.lines?.flat(), cell),
      lacking: hasCell(board.lacking, cell),
      void: hasCell(board.void?.flat(), cell),
    };
    return { ...describe(symbol, states), content: symbol };
  }
  const heading = (row: number) =>
    row % 3 === 0 && (
      <p key={BANDS[row / 3]} class="band" aria-hidden="true">
        <span>{BANDS[row / 3]}</span>
      </p>
    );
  return (
    <Grid
      class="loto-card"
      lang="vi"
      label={label}
      cells={board.cells}
      look={look}
      onTap={onTap}
      above={heading}
    />
  );
}
