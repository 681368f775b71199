/**
 * Which answers in a room say something about what a player knows. Pure: it is given each view, and
 * the note that it made of the one before.
 */
import type { BoardView, View } from "../../base/protocol";
import { type Cell, hasCell, latestCall } from "../../client/view";
import { letterOf } from "../../content/letters";
import type { Subject } from "./learner";
import type { Answer } from "./schedule";

/** The symbols that were tapped. Null is "Not on my board". */
type Taps = { first: string | null; last: string | null };

export type Note = {
  /** The call that waits for its reveal. */
  call?: string;
  /** A symbol that this screen chose to call. */
  picked?: string;
  /** By player: what a hint pointed at just before the call, which may now come again. */
  hinted: Record<string, string[]>;
  taps: Record<string, Taps>;
};

export const NO_NOTE: Note = { hinted: {}, taps: {} };

const symbolAt = (board: BoardView, [row, col]: Cell) => board.cells[row]?.[col] ?? "";

/** `boards` include the taps that are still on their way. Answers come once, with the reveal. */
export function followAnswers(note: Note, view: View, boards: BoardView[]) {
  const call = `${view.games} ${view.turn}`;
  const answers: [playerId: string, Answer][] = [];
  if (view.phase === "selecting") {
    const current = (note.call ?? call) === call ? note : NO_NOTE;
    const picked = view.you.pending ?? current.picked;
    return { note: { ...current, call, picked, taps: withTaps(current.taps, boards) }, answers };
  }
  const hinted: Note["hinted"] = {};
  for (const board of view.you.boards) {
    hinted[board.playerId] = (board.hints ?? []).map((cell) => symbolAt(board, cell));
    const answer = note.call === call && judge(note, view, board);
    if (answer) answers.push([board.playerId, answer]);
  }
  return { note: { picked: note.call ? undefined : note.picked, hinted, taps: {} }, answers };
}

function withTaps(before: Note["taps"], boards: BoardView[]): Note["taps"] {
  const taps = { ...before };
  for (const board of boards) {
    if (!board.selected && !board.passed) continue;
    const last = board.selected ? symbolAt(board, board.selected) : null;
    taps[board.playerId] = { first: last, ...taps[board.playerId], last };
  }
  return taps;
}

function judge(note: Note, view: View, board: BoardView): Answer | null {
  const called = latestCall(view);
  const taps = note.taps[board.playerId];
  // A call that the game's end cut short has no result.
  if (!called || !taps || !board.result || called === note.picked) return null;
  // The rules also accept a word that sounds the same.
  const accepted = board.result === "right" && taps.last ? taps.last : called;
  const tapped = [taps.first, taps.last];
  const isRight = (symbol: string | null) => symbol === called || symbol === accepted;
  if (tapped.every(isRight)) {
    const isGivenAway =
      board.helped || note.hinted[board.playerId]?.includes(accepted) || isLast(board, accepted);
    return isGivenAway ? null : { ...subjectOf(view, accepted), right: true };
  }
  const chosen = tapped.find((symbol) => symbol && !isRight(symbol));
  // A true "Not on my board" is right most of the time, whoever says it.
  if (taps.first === null && taps.last === null && board.result !== "missed") return null;
  return { ...subjectOf(view, called), right: false, ...(chosen && { chosen }) };
}

/** Whether the board had nothing else left to tap. */
const isLast = (board: BoardView, symbol: string) =>
  board.cells.every((cells, row) =>
    cells.every((cell, col) => !cell || cell === symbol || hasCell(board.marked, [row, col])),
  );

function subjectOf({ deck, glossary }: View, symbol: string): Subject {
  if (letterOf(symbol)) return { symbol, kind: "letter" };
  if (deck === "syllables" || deck === "tones") return { symbol, kind: "syllable" };
  const cue = glossary.find(([word]) => word === symbol)?.[1];
  return { symbol, kind: "word", spoken: cue?.spoken === symbol ? undefined : cue?.spoken };
}
