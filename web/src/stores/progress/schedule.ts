/** Records an answer, and lets FSRS say when to ask again. Not for the first load. */
import { fsrs, Rating } from "ts-fsrs";
import {
  dayOf,
  type Item,
  isMisdated,
  isThai,
  type Learner,
  type Memory,
  meet,
  type Subject,
} from "./learner";

/** A first answer, given before the reveal. `chosen` is what a wrong one took it for. */
export type Answer = Subject & { right: boolean; chosen?: string };

const LONGEST_GAP_DAYS = 365;
const SHORTEST_BREAK_MS = 8 * 3_600_000;

const scheduler = fsrs({ maximum_interval: LONGEST_GAP_DAYS, enable_fuzz: false });

export function recordAnswer(before: Learner, answer: Answer, now: number): Learner {
  const { symbol, right, chosen } = answer;
  if (!isThai(symbol)) return before;
  const learner = meet(before, [answer], now);
  const old = learner.items[symbol] as Item;
  const item: Item = {
    ...old,
    ...reschedule(old, right, now),
    ...(right
      ? { right: old.right + 1, streak: old.streak + 1 }
      : { missed: old.missed + 1, streak: 0 }),
  };
  if (!right && chosen && chosen !== symbol && isThai(chosen))
    item.confused = { ...old.confused, [chosen]: (old.confused?.[chosen] ?? 0) + 1 };
  return countDay({ ...learner, items: { ...learner.items, [symbol]: item } }, now);
}

/** Adds today to the days with an answer. */
export function countDay(learner: Learner, now: number): Learner {
  return { ...learner, days: [...new Set(learner.days).add(dayOf(now))].sort((a, b) => a - b) };
}

/**
 * A miss stays due until it is put right. That, and anything new, comes back tomorrow; from then on
 * FSRS sets the gaps. Only a sitting's first answer can earn one, so cramming earns nothing.
 */
function reschedule(item: Item, right: boolean, now: number): Pick<Item, "memory" | "due"> {
  const { memory } = item;
  const today = dayOf(now);
  const stamp = { day: today, at: now };
  if (memory && isSameSitting(memory, now)) {
    const kept = isMisdated(item, today) ? 0 : item.due;
    const due = right ? Math.max(kept, today + 1) : today;
    return { memory: { ...repeated(memory, right), ...stamp }, due };
  }
  // A wrong clock looks like years of remembering, so a late answer earns only so much.
  const elapsed = memory ? Math.min(today - memory.day, mostCredited(memory)) : 0;
  const next = scheduler.next_state(memory ?? null, elapsed, right ? Rating.Good : Rating.Again);
  if (!right) return { memory: { ...next, ...stamp, lapse: "open" }, due: today };
  const gap = memory ? scheduler.next_interval(next.stability, elapsed) : 1;
  return { memory: { ...next, ...stamp }, due: today + gap };
}

/** Midnight alone doesn't end one. */
const isSameSitting = ({ day, at = -Infinity }: Memory, now: number) =>
  day >= dayOf(now) || now - at < SHORTEST_BREAK_MS;

const mostCredited = ({ stability }: Memory) => Math.ceil(2 * stability) + 1;

/** However the answers alternate, a sitting has at most one lapse and one recovery. */
function repeated(memory: Memory, right: boolean): Omit<Memory, "day"> {
  if (right && memory.lapse === "open")
    return { ...scheduler.next_state(memory, 0, Rating.Good), lapse: "mended" };
  if (!right && !memory.lapse)
    return { ...scheduler.next_state(memory, 0, Rating.Again), lapse: "open" };
  return memory;
}
