/** How the game looks until the room has answered what was sent to it. */
import type { BoardView, View } from "../../base/protocol";
import type { Unsent } from "../../client/outbox";
import { type Cell, hasCell, isCell } from "../../client/view";

/**
 * Where nobody calls, a cross is taken on trust, so its Chờ and Kinh need no answer either.
 * Any other view comes back as it is.
 */
export function withTrustedCrosses(view: View, unsent: Unsent[]): View {
  const crosses = unsent.filter(({ event }) => event === "game:mark");
  if (view.settings.calling !== "none" || !crosses.length) return view;
  const boards = view.you.boards.map((board, index) =>
    withRows(
      crosses
        .filter(({ payload }) => payload.board === index)
        .reduce((crossed, { payload }) => withMark(crossed, payload), board),
    ),
  );
  return { ...view, winners: winnersWith(view, boards), you: { ...view.you, boards } };
}

export function withMark(board: BoardView, { row, col, marked }: Unsent["payload"]): BoardView {
  const cell = [row, col] as Cell;
  const others = board.marked.filter((other) => !isCell(other, cell));
  return { ...board, marked: marked ? [...others, cell] : others };
}

function withRows(board: BoardView): BoardView {
  const rows = board.cells.map((symbols, row) =>
    symbols.flatMap((symbol, col): Cell[] => (symbol ? [[row, col]] : [])),
  );
  const gaps = (row: Cell[]) => row.filter((cell) => !hasCell(board.marked, cell));
  return {
    ...board,
    lines: rows.filter((row) => !gaps(row).length),
    waiting: rows.map(gaps).flatMap((cells) => (cells.length === 1 ? cells : [])),
  };
}

function winnersWith({ winners, players }: View, boards: BoardView[]): View["winners"] {
  const full = boards.flatMap(({ playerId, cells, lines = [] }) =>
    lines.map((row) => ({ playerId, line: row.map(([r, c]) => cells[r]?.[c] ?? "") })),
  );
  const kept = winners.filter(
    ({ playerId, line }) =>
      boards.every((board) => board.playerId !== playerId) ||
      full.some((row) => row.playerId === playerId && `${row.line}` === `${line}`),
  );
  for (const { playerId, line } of full)
    if (kept.every((winner) => winner.playerId !== playerId))
      kept.push({ playerId, line, name: players[playerId]?.name ?? "", place: 0, calls: 0 });
  return kept.map((winner, index) => ({ ...winner, place: index + 1 }));
}
