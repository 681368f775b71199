import type { Cells } from "../../../room/big-screen/boards";

/** Whether a cell is in the winning line. By place, since a small lesson repeats its symbols. */
export function lineOn(cells: Cells, line: string[]): (row: number, col: number) => boolean {
  const shapes = [
    ...cells.map((_, at) => (row: number) => row === at),
    ...cells.map((_, at) => (_row: number, col: number) => col === at),
    (row: number, col: number) => row === col,
    (row: number, col: number) => row + col === cells.length - 1,
  ];
  const spells = (has: (row: number, col: number) => boolean) =>
    cells.flatMap((symbols, row) => symbols.filter((symbol, col) => symbol && has(row, col)));
  // Otherwise the goal was the whole board.
  return shapes.find((has) => `${spells(has)}` === `${line}`) ?? (() => true);
}
