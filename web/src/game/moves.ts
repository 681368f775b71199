/** What a tap on a board sends, and how the board looks until the server has answered. */
import { outbox } from "../net/outbox";
import { send } from "../net/session";
import type { BoardView, View } from "../protocol";
import { type Cell, can, hasCell } from "./view";

export function tapCell(view: View, board: number, [row, col]: Cell): void {
  const { turn } = view;
  if (can(view, "select")) {
    send("game:select", { turn, board, row, col }, `answer ${board}`);
  } else if (can(view, "mark") && !hasCell(view.you.boards[board]?.marked, [row, col])) {
    send("game:mark", { turn, board, row, col }, `mark ${board} ${row} ${col}`);
  }
}

export function pass(view: View, board: number): void {
  send("game:pass", { turn: view.turn, board }, `answer ${board}`);
}

export function boardsWithUnsentAnswers(view: View): BoardView[] {
  return view.you.boards.map((board, index) => {
    const unsent = outbox.value.findLast(({ key }) => key === `answer ${index}`);
    if (unsent?.payload.turn !== view.turn || !can(view, "select")) return board;
    const passed = unsent.event === "game:pass";
    const selected = passed ? undefined : ([unsent.payload.row, unsent.payload.col] as Cell);
    return { ...board, passed, selected };
  });
}
