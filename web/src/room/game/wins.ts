/** Which wins a screen knows of, and which of them are news. */
import type { View, WinnerView } from "../../base/protocol";

/** Each winner's line, and the further lines on this screen's own boards. */
function knownWins({ winners, you }: View): WinnerView[] {
  const own = you.boards.flatMap(({ playerId, cells, lines = [] }) => {
    const winner = winners.find((each) => each.playerId === playerId);
    const symbolsOf = (line: [number, number][]) =>
      line.flatMap(([row, col]) => cells[row]?.[col] ?? []);
    return winner ? lines.map((line) => ({ ...winner, line: symbolsOf(line) })) : [];
  });
  return [...winners, ...own];
}

const isAmong = (wins: WinnerView[]) => (win: WinnerView) =>
  wins.some(({ playerId, line }) => playerId === win.playerId && `${line}` === `${win.line}`);

/** The wins that `now` adds to `before`. */
export function newWins(now: View, before: View): WinnerView[] {
  const wasKnown = isAmong(knownWins(before));
  return knownWins(now).filter((win) => !wasKnown(win));
}

/** Those that have not been taken back, by place. A player's last one stands for their others. */
export function standing(wins: WinnerView[], view: View): WinnerView[] {
  const left = wins.filter(isAmong(knownWins(view)));
  return view.winners.flatMap((winner) => {
    const line = left.findLast(({ playerId }) => playerId === winner.playerId)?.line;
    return line ? { ...winner, line } : [];
  });
}

export const isOwn = (winner: WinnerView, { you }: View) =>
  you.boards.some(({ playerId }) => playerId === winner.playerId);

/** By place, and in a shared one this screen's players first: a phone has room for few names. */
export const ownFirst = (winners: WinnerView[], view: View) =>
  [...winners].sort((a, b) => a.place - b.place || Number(isOwn(b, view)) - Number(isOwn(a, view)));
