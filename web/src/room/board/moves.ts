/** What a tap on a board sends, and how the board looks until the server has answered. */

import { computed } from "@preact/signals";
import type { BoardView, View } from "../../base/protocol";
import type { Unsent } from "../../client/outbox";
import { send, unsent } from "../../client/session";
import { type Cell, can, hasCell } from "../../client/view";
import { feedback } from "../../sound/feedback";
import { toldView } from "../big-screen/told-view";
import type { Skin } from "../skin";
import { withMark, withTrustedCrosses } from "./expected";
import { hadHelp } from "./help";
import { keepMark, keptMarks } from "./kept-marks";

export const expectedView = computed(
  () => toldView.value && withTrustedCrosses(toldView.value, unsent.value),
);

const answerOn = (view: View, board: number) => ({
  turn: view.turn,
  board,
  ...(hadHelp(view) && { helped: true }),
});

export function tapCell(view: View, skin: Skin, board: number, [row, col]: Cell): void {
  if (can(view, "select")) {
    feedback("tap");
    send("game:select", { ...answerOn(view, board), row, col }, `answer ${board}`);
  } else if (can(view, "mark")) {
    const isMarked = hasCell(expectedBoards(view)[board]?.marked, [row, col]);
    skin.mark(view, board, [row, col], isMarked);
  }
}

export function sendMark(view: View, board: number, cell: Cell, marked: boolean) {
  feedback("tap");
  return deliverMark(view, board, cell, marked);
}

/** Sends the marks that an earlier page was closed with. */
export function resendMarks(view: View): void {
  if (can(view, "mark")) for (const mark of keptMarks(view)) deliverMark(view, ...mark);
}

export async function deliverMark(view: View, board: number, cell: Cell, marked: boolean) {
  const [row, col] = cell;
  const forget = keepMark(view, board, cell, marked);
  const mark = { turn: view.turn, board, row, col, marked };
  const ack = await send("game:mark", mark, `mark ${board} ${row} ${col}`);
  if (ack) forget();
  return ack;
}

export function pass(view: View, board: number): void {
  send("game:pass", answerOn(view, board), `answer ${board}`);
}

export function expectedBoards(view: View): BoardView[] {
  return view.you.boards.map((board, index) =>
    unsent.value
      .filter(({ payload }) => payload.board === index)
      .reduce((expected, intent) => withUnsent(view, expected, intent), board),
  );
}

const symbolAt = ({ cells }: BoardView, [row, col]: Cell) => cells[row]?.[col];

function withUnsent(view: View, board: BoardView, { event, payload }: Unsent): BoardView {
  const cell = [payload.row, payload.col] as Cell;
  if (event === "game:mark") {
    const open = board.markable ?? board.hints ?? [];
    if (payload.marked && !hasCell(open, cell)) return board;
    // Whether another copy of the symbol is still open, the room will say.
    const others = open.filter((other) => symbolAt(board, other) !== symbolAt(board, cell));
    return { ...withMark(board, payload), markable: payload.marked ? others : [...open, cell] };
  }
  if (payload.turn !== view.turn || !can(view, "select")) return board;
  const passed = event === "game:pass";
  return { ...board, passed, selected: passed ? undefined : cell };
}
