import type { View } from "../../base/protocol";
import { remembered } from "../../base/storage";
import { gameKey, ownBoard } from "../../client/view";

type Totals = { games: number; wins: number; bingos: number; calls: number; fewest: number };
type Statistics = {
  totals: Partial<Record<View["settings"]["variant"], Totals>>;
  /** Recent games and how far each was counted, so that a reload doesn't count one again. */
  counted: Record<string, "played" | "bingo">;
};

const NOTHING: Totals = { games: 0, wins: 0, bingos: 0, calls: 0, fewest: 0 };
const GAMES_REMEMBERED = 20;

export const statistics = remembered<Statistics>("statistics", { totals: {}, counted: {} });

export function clearStatistics(): void {
  statistics.value = { ...statistics.value, totals: {} };
}

export function countGame(view: View): void {
  if (!ownBoard(view) || !view.called.length) return;
  const { totals, counted } = statistics.value;
  const key = `${gameKey(view)} ${view.you.id}`;
  const win = view.winners.find(({ playerId }) => playerId === view.you.id);
  if (counted[key] === "bingo" || (counted[key] && !win)) return;
  const next = { ...(totals[view.settings.variant] ?? NOTHING) };
  if (!counted[key]) next.games += 1;
  if (win) {
    next.wins += Number(win.place === 1);
    next.bingos += 1;
    next.calls += win.calls;
    next.fewest = Math.min(next.fewest || win.calls, win.calls);
  }
  const recent = Object.fromEntries(Object.entries(counted).slice(-GAMES_REMEMBERED));
  statistics.value = {
    totals: { ...totals, [view.settings.variant]: next },
    counted: { ...recent, [key]: win ? "bingo" : "played" },
  };
}
