/** Before reviews were scheduled, progress was a tally for each letter, without dates. */
import { type Counts, type Day, type Item, isThai, KNOWN, type Learner } from "./learner";

export type Tallies = Record<string, Counts>;

export const isCount = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0;

export const isCounts = (value: Partial<Counts> | null | undefined) =>
  [value?.right, value?.missed, value?.streak].every(isCount);

export const answersIn = (counts?: Counts) => (counts ? counts.right + counts.missed : -1);

/**
 * What was mastered stays known, but is asked again within days, since a tally also counted
 * "Not on my board". The rest is due at once.
 */
export function itemFromTally({ right, missed, streak }: Counts, today: Day): Item {
  const isMastered = streak >= KNOWN.streak;
  const stability = isMastered ? KNOWN.stability : Math.max(streak, 0.2);
  const difficulty = 3 + (5 * missed) / Math.max(1, right + missed);
  const due = today + (isMastered ? Math.min(streak - 1, KNOWN.stability) : 0);
  const memory = { stability, difficulty, day: today - 1 };
  return { kind: "letter", right, missed, streak, due, memory };
}

/**
 * Adds what the tallies have gained since they were last `taken`: a tab that still runs the old page
 * goes on writing them. Gives back the same learner if there is nothing to add.
 */
export function takeTallies(learner: Learner, tallies: Tallies, taken: Tallies, today: Day) {
  let { items } = learner;
  for (const [symbol, tally] of Object.entries(tallies)) {
    const had = taken[symbol];
    if (!isThai(symbol) || !isCounts(tally) || answersIn(tally) <= answersIn(had)) continue;
    const right = Math.max(0, tally.right - (had?.right ?? 0));
    const missed = Math.max(0, tally.missed - (had?.missed ?? 0));
    const old = items[symbol];
    const item = old && {
      ...old,
      right: old.right + right,
      missed: old.missed + missed,
      streak: missed ? tally.streak : old.streak + right,
      due: missed ? Math.min(old.due, today) : old.due,
    };
    items = { ...items, [symbol]: item ?? itemFromTally(tally, today) };
  }
  return items === learner.items ? learner : { ...learner, items };
}
