/** Records an answer, and lets FSRS say when to ask again. Not for the first load. */
import { fsrs, Rating } from "ts-fsrs";
import { type Day, dayOf, type Item, isThai, type Learner, meet, type Subject } from "./learner";

/** A first answer, given before the reveal. `chosen` is what a wrong one took it for. */
export type Answer = Subject & { right: boolean; chosen?: string };

const LONGEST_GAP_DAYS = 365;

const scheduler = fsrs({ maximum_interval: LONGEST_GAP_DAYS, enable_fuzz: false });

export function recordAnswer(before: Learner, answer: Answer, now: number): Learner {
  const { symbol, right, chosen } = answer;
  if (!isThai(symbol)) return before;
  const learner = meet(before, [answer], now);
  const today = dayOf(now);
  const old = learner.items[symbol] as Item;
  const item: Item = {
    ...old,
    ...reschedule(old, right, today),
    ...(right
      ? { right: old.right + 1, streak: old.streak + 1 }
      : { missed: old.missed + 1, streak: 0 }),
  };
  if (!right && chosen && chosen !== symbol && isThai(chosen))
    item.confused = { ...old.confused, [chosen]: (old.confused?.[chosen] ?? 0) + 1 };
  const days = [...new Set(learner.days).add(today)].sort((a, b) => a - b);
  return { ...learner, items: { ...learner.items, [symbol]: item }, days };
}

/**
 * A miss stays due until it is put right. That, and anything new, comes back tomorrow; from then on
 * FSRS sets the gaps. Repeating an answer on the same day moves nothing, so cramming earns no gap
 * and one bad game is one lapse.
 */
function reschedule({ memory, streak }: Item, right: boolean, today: Day): Partial<Item> {
  const elapsed = memory ? Math.max(0, today - memory.day) : 0;
  const wasRight = streak > 0;
  if (memory && elapsed === 0 && right === wasRight) return {};
  const next = scheduler.next_state(memory ?? null, elapsed, right ? Rating.Good : Rating.Again);
  const gap = elapsed === 0 ? 1 : scheduler.next_interval(next.stability, elapsed);
  return { memory: { ...next, day: today }, due: today + (right ? gap : 0) };
}
