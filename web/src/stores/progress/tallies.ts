/** Before reviews were scheduled, progress was a tally for each letter, without dates. */
import * as v from "valibot";
import {
  type Counts,
  type Day,
  type Item,
  isThai,
  KNOWN,
  type Learner,
  NEW_LEARNER,
} from "./learner";
import { countsSchema } from "./validate";

export const isCounts = (value: unknown) => v.is(countsSchema, value);

export const answersIn = ({ right, missed }: Counts) => right + missed;

/**
 * What was mastered stays known, but is asked again within days, since a tally also counted
 * "Not on my board". The rest is due at once.
 */
function itemFromTally({ right, missed, streak }: Counts, today: Day): Item {
  const isMastered = streak >= KNOWN.streak;
  const stability = isMastered ? KNOWN.stability : Math.max(streak, 0.2);
  const difficulty = 3 + (5 * missed) / Math.max(1, right + missed);
  const due = today + (isMastered ? Math.min(streak - 1, KNOWN.stability) : 0);
  const memory = { stability, difficulty, day: today - 1 };
  return { kind: "letter", right, missed, streak, due, memory };
}

/** A tally that is damaged is left out. */
export function learnerFromTallies(tallies: Record<string, unknown>, today: Day): Learner {
  const items = Object.entries(tallies).flatMap(([symbol, tally]) =>
    isThai(symbol) && isCounts(tally) ? [[symbol, itemFromTally(tally, today)]] : [],
  );
  return { ...NEW_LEARNER, items: Object.fromEntries(items) };
}
