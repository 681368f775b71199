/** A phone keeps back what the big screen is still leading up to: a check's verdict, or a lot. */
import type { View } from "../../base/protocol";
import { changesIn, DWELL_MS } from "./programme";

export type Suspense = {
  scene: "check" | "tie";
  /** The last view whose outcomes the room has seen. */
  known: View;
  until: number;
};

export function suspenseAfter(
  was: Suspense | null,
  view: View,
  before: View,
  now: number,
): Suspense | null {
  const isSameGame = view.code === before.code && view.games === before.games;
  if (!view.onScreen || !isSameGame) return null;
  const { isNewCall, isChecked, isDrawn } = changesIn(view, before);
  const known = was?.known ?? before;
  if (isChecked) {
    const shownFirst = before.verse ? "call" : before.phase === "selecting" && "reveal";
    const first = isNewCall && shownFirst ? DWELL_MS[shownFirst] : 0;
    return { scene: "check", known, until: now + first + DWELL_MS.check };
  }
  if (isDrawn) return { scene: "tie", known, until: now + DWELL_MS.tie };
  // As on the big screen, a new call cuts in.
  return was && view[was.scene] && !isNewCall ? was : null;
}

/** A win on a phone is not kept back: its player has seen it. */
export function inSuspense(view: View, { known }: Suspense): View {
  const idsOf = ({ winners }: View) => new Set(winners.map(({ playerId }) => playerId));
  const [had, has] = [idsOf(known), idsOf(view)];
  const { tie, rounds, paperWins } = known;
  const winners = [
    ...known.winners.filter(({ playerId }) => has.has(playerId)),
    ...view.winners.filter(({ playerId, paper }) => !paper && !had.has(playerId)),
  ];
  // The timer stops at a win.
  const paused = view.you.actions.includes("pause") ? view.paused : known.paused;
  return { ...view, winners, tie, rounds, paperWins, paused };
}
