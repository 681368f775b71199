/** What a tap on a board sends, and how the board looks until the server has answered. */

import type { BoardView, View } from "../base/protocol";
import type { Unsent } from "../client/outbox";
import { send, unsent } from "../client/session";
import { type Cell, can, hasCell, isCell, timesCalled } from "../client/view";
import { feedback } from "../sound/feedback";
import type { Skin } from "./skin";

export function tapCell(view: View, skin: Skin, board: number, [row, col]: Cell): void {
  if (can(view, "select")) {
    feedback("tap");
    send("game:select", { turn: view.turn, board, row, col }, `answer ${board}`);
  } else if (can(view, "mark")) {
    const isMarked = hasCell(expectedBoards(view)[board]?.marked, [row, col]);
    skin.mark(view, board, [row, col], isMarked);
  }
}

export function sendMark({ turn }: View, board: number, [row, col]: Cell, marked: boolean) {
  feedback("tap");
  return send("game:mark", { turn, board, row, col, marked }, `mark ${board} ${row} ${col}`);
}

export function pass(view: View, board: number): void {
  send("game:pass", { turn: view.turn, board }, `answer ${board}`);
}

export function expectedBoards(view: View): BoardView[] {
  return view.you.boards.map((board, index) =>
    unsent.value
      .filter(({ payload }) => payload.board === index)
      .reduce((expected, intent) => withUnsent(view, expected, intent), board),
  );
}

function withUnsent(view: View, board: BoardView, { event, payload }: Unsent): BoardView {
  const cell = [payload.row, payload.col] as Cell;
  if (event === "game:mark") {
    const symbol = board.cells[cell[0]]?.[cell[1]] ?? "";
    if (view.settings.calling !== "none" && !view.called.includes(symbol)) return board;
    const others = board.marked.filter((other) => !isCell(other, cell));
    // One call marks one copy.
    const marks = others.filter(([row, col]) => board.cells[row]?.[col] === symbol).length;
    if (payload.marked && marks > 0 && marks >= timesCalled(view, symbol)) return board;
    return { ...board, marked: payload.marked ? [...others, cell] : others };
  }
  if (payload.turn !== view.turn || !can(view, "select")) return board;
  const passed = event === "game:pass";
  return { ...board, passed, selected: passed ? undefined : cell };
}
