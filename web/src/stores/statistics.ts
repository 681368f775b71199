import type { View } from "../base/protocol";
import { remembered } from "../base/storage";
import { gameKey, ownBoard } from "../client/view";

type Variant = View["settings"]["variant"];
type Totals = { games: number; wins: number; bingos: number; calls: number; fewest: number };
type Bingo = { variant: Variant; isFirst: boolean; calls: number };
type Statistics = {
  totals: Partial<Record<Variant, Totals>>;
  /** Recent games and how far each was counted, so that a reload doesn't count one again. */
  counted: Record<string, "played" | "bingo">;
  /** What the bingos of those games added to the totals, since a win can be taken back. */
  bingos?: Record<string, Bingo>;
  /** The fewest calls of all other bingos. Without it, every bingo in the totals is such a one. */
  fewestEarlier?: Partial<Record<Variant, number>>;
};

const NOTHING: Totals = { games: 0, wins: 0, bingos: 0, calls: 0, fewest: 0 };
const GAMES_REMEMBERED = 20;

export const statistics = remembered<Statistics>("statistics", { totals: {}, counted: {} });

export function clearStatistics(): void {
  statistics.value = { totals: {}, counted: statistics.value.counted };
}

/** The least of those that aren't 0, which stands for none. */
const least = (...calls: (number | undefined)[]) =>
  calls.reduce<number>((best, next) => Math.min(best || next || 0, next || best), 0);

export function countGame(view: View): void {
  const { totals, counted, bingos = {} } = statistics.value;
  const { variant } = view.settings;
  const key = `${gameKey(view)} ${view.you.id}`;
  // The lobby after a game has that game's key, and no winners.
  if (!ownBoard(view) || view.phase === "lobby" || !(view.called.length || counted[key])) return;
  const win = view.winners.find(({ playerId }) => playerId === view.you.id);
  const now = win && { variant, isFirst: win.place === 1, calls: win.calls };
  const was = bingos[key];
  const isSettled = counted[key] === "bingo" && !was;
  if (isSettled || (counted[key] && JSON.stringify(now) === JSON.stringify(was))) return;

  const next = { ...(totals[variant] ?? NOTHING) };
  if (!counted[key] || !next.games) next.games += 1;
  if (was) add(next, was, -1);
  if (now) add(next, now, 1);

  const recent = Object.entries({ ...counted, [key]: now ? "bingo" : "played" } as const);
  const nextCounted = Object.fromEntries(recent.slice(-GAMES_REMEMBERED));
  const fewestEarlier = {
    ...(statistics.value.fewestEarlier ?? { thai: totals.thai?.fewest, loto: totals.loto?.fewest }),
  };
  const nextBingos: Record<string, Bingo> = {};
  for (const [game, bingo] of Object.entries({ ...bingos, [key]: now })) {
    if (bingo && game in nextCounted) nextBingos[game] = bingo;
    else if (bingo) fewestEarlier[bingo.variant] = least(fewestEarlier[bingo.variant], bingo.calls);
  }
  const alike = Object.values(nextBingos).filter((bingo) => bingo.variant === variant);
  next.fewest = least(fewestEarlier[variant], ...alike.map(({ calls }) => calls));
  statistics.value = {
    totals: { ...totals, [variant]: next },
    counted: nextCounted,
    bingos: nextBingos,
    fewestEarlier,
  };
}

function add(totals: Totals, { isFirst, calls }: Bingo, sign: 1 | -1): void {
  totals.wins += sign * Number(isFirst);
  totals.bingos += sign;
  totals.calls += sign * calls;
}
