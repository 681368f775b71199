/** Small questions about a view. */
import { Name } from "../components/text";
import type { Action, View } from "../protocol";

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
  !view.settings.sameScreen && Object.keys(view.players).length > 1;

export function PlayerName({ view, id }: { view: View; id: string }) {
  return <Name>{view.players[id]?.name ?? ""}</Name>;
}
