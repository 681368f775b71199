import type { Report, View } from "../../base/protocol";

/**
 * What the players on this screen got wrong, worst first, or for a teacher what the class did.
 * Undefined if none of them was in the game.
 */
export function missedIn({ players, symbols, missed }: Report, { you }: View) {
  if (!you.boards.length) return players.length ? missed : undefined;
  const here = you.boards.flatMap(({ playerId: id, cells }) => {
    const row = players.find(({ playerId, laterIds = [] }) => [playerId, ...laterIds].includes(id));
    return row ? { scores: row.scores, onBoard: cells.flat() } : [];
  });
  if (!here.length) return undefined;

  function missesOf(symbol: string, at: number): number {
    let misses = 0;
    for (const { scores, onBoard } of here) {
      const { asked = 0, answered = 0, right = 0 } = scores[at] ?? {};
      // To tap nothing is no mistake when there is nothing to tap.
      misses += (onBoard.includes(symbol) ? asked : answered) - right;
    }
    return misses;
  }
  return symbols
    .map(({ symbol }, at) => ({ symbol, misses: missesOf(symbol, at) }))
    .filter(({ misses }) => misses)
    .sort((a, b) => b.misses - a.misses)
    .map(({ symbol }) => symbol);
}
