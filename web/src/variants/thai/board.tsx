import { type Cell, hasCell, isCell } from "../../client/view";
import { useDeckLanguage } from "../../content/deck-language";
import { Glyph, labelOf } from "../../content/glyph";
import { type CellLook, describe, Grid } from "../../room/grid";
import type { BoardProps } from "../../room/skin";
import { Icon } from "../../ui/icon";
import { t } from "./strings";
import "./board.css";

export function ThaiBoard({ board, label, onTap }: BoardProps) {
  const language = useDeckLanguage();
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
    <Grid
      class="board"
      lang={language}
      label={label}
      cells={board.cells}
      look={look}
      onTap={onTap}
    />
  );
}
