/** Marks that the room has yet to hear of. They outlast the page, and are sent when it is back. */
import type { View } from "../../base/protocol";
import { load, save } from "../../base/storage";
import { type Cell, gameKey } from "../../client/view";

type Mark = { card: string; cell: Cell; marked: boolean };

const KEY = "unsentMarks";
const MOST_KEPT = 400;

/** By its place and its cells: a card may be swapped, and one file may be imported twice. */
const cardKey = (view: View, board: number) =>
  `${gameKey(view)} ${view.you.id} ${board} ${view.you.boards[board]?.cells.flat().join("")}`;

const kept = () => load<Mark[]>(KEY, []);
const isOn = (one: Mark, other: Mark) =>
  `${one.card} ${one.cell}` === `${other.card} ${other.cell}`;

/** Returns what to call once the room has answered. */
export function keepMark(view: View, board: number, cell: Cell, marked: boolean): () => void {
  const mark = { card: cardKey(view, board), cell, marked };
  save(KEY, [...kept().filter((other) => !isOn(other, mark)), mark].slice(-MOST_KEPT));
  return () =>
    save(
      KEY,
      kept().filter((other) => !isOn(other, mark) || other.marked !== marked),
    );
}

export function keptMarks(view: View): [board: number, cell: Cell, marked: boolean][] {
  const cards = view.you.boards.map((_, board) => cardKey(view, board));
  return kept()
    .filter(({ card }) => cards.includes(card))
    .map(({ card, cell, marked }) => [cards.indexOf(card), cell, marked]);
}
