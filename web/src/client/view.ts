/** Selectors over a view. */

import type { Action, View } from "../base/protocol";

export type ViewProps = { view: View };
export type Cell = [row: number, col: number];

export const can = (view: View, action: Action) => view.you.actions.includes(action);

export const isCell = (cell: Cell | undefined, [row, col]: Cell) =>
  cell?.[0] === row && cell[1] === col;

export const hasCell = (cells: Cell[] | undefined, cell: Cell) =>
  Boolean(cells?.some((other) => isCell(other, cell)));

export const playersOf = (view: View) =>
  Object.entries(view.players)
    .map(([id, player]) => ({ id, ...player }))
    .sort((a, b) => a.number - b.number);

/** Whether anybody on another device is affected by what the host does. */
export const hasCompany = (view: View) =>
  !view.settings.sameScreen && Object.values(view.players).filter(({ bot }) => !bot).length > 1;

/** Not where people play on paper, whose lines the room learns of only if they are checked. */
export const knowsEveryBoard = ({ paper, settings }: View) =>
  !paper && (settings.hostPlays || !settings.sameScreen);

/** The symbol that was revealed or drawn last. */
export const latestCall = (view: View) => view.repeated ?? view.called.at(-1);

const timesCalled = (view: View, symbol: string) =>
  view.called.filter((called) => called === symbol).length;

/** What can't be called again. A small pool's symbols are each called several times. */
export const spentSymbols = (view: View) =>
  view.pool.filter((s) => timesCalled(view, s) >= view.copies && !view.repeatable.includes(s));

/** The viewer's board, unless several people share this screen. */
export const ownBoard = ({ you }: View) =>
  you.boards.every((board) => board.playerId === you.id) ? you.boards[0] : undefined;

/** Identifies one game in a room, as a key for what this device stores about it. */
export const gameKey = (view: View) => `${view.code} ${view.games}`;

/** Rises with each new winner, and with each further line on this screen. */
export const winCount = ({ winners, you }: View) =>
  winners.length + you.boards.flatMap(({ lines = [] }) => lines).length;

export const isMyTurn = ({ callerId, you }: View) => callerId !== null && callerId === you.id;
