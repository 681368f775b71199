/**
 * What one learner knows, as plain data, and the questions that can be asked of it. Nothing here
 * reads a clock or a store: `now` is in milliseconds, and a change returns a new learner.
 * Answers are recorded by schedule.ts, which keeps the FSRS library out of the first load.
 */
import type { Cue } from "../../base/protocol";

/** Days since 1970 on the learner's own calendar. */
export type Day = number;
export type Kind = "letter" | "syllable" | "word";
export type Status = "new" | "learning" | "due" | "known";

/** FSRS's state, as of the last `day` on which it was answered. */
export type Memory = {
  stability: number;
  difficulty: number;
  day: Day;
  /** The time of that answer. */
  at?: number;
  /** It was missed in that sitting, and perhaps put right. */
  lapse?: "open" | "mended";
};

/** `streak` counts right answers since the last miss. */
export type Counts = { right: number; missed: number; streak: number };

/** The optional parts are for a word from outside the path. */
export type Subject = {
  symbol: string;
  kind: Kind;
  meaning?: string;
  spoken?: string;
  /** Its sound, picture and meanings, as they were when it was last met. */
  cue?: Cue;
  /** Where it was read. */
  sentence?: string;
};

export type Item = Counts &
  Omit<Subject, "symbol"> & {
    due: Day;
    /** When it was added without an answer. */
    met?: Day;
    /** Absent until the first answer. */
    memory?: Memory;
    /** How often each other symbol was chosen instead. */
    confused?: Record<string, number>;
  };

export type Pass = { day: Day; accuracy: number; testedOut?: boolean };

export type Learner = {
  /** By written form: a glyph of the letter table, a syllable or a word. */
  items: Record<string, Item>;
  lessons: Record<string, Pass>;
  /** Each day with an answer, in order. */
  days: Day[];
};

export const NEW_LEARNER: Learner = { items: {}, lessons: {}, days: [] };

/** A board can be guessed, so knowing takes a run of right answers as well as a lasting memory. */
export const KNOWN = { stability: 7, streak: 3 };

const DAY_MS = 86_400_000;
/** The longest wait of an item that has neither `memory` nor `met`. */
const LONGEST_FIRST_WAIT = 30;

export const isBlank = ({ items, lessons }: Learner) =>
  !Object.keys({ ...items, ...lessons }).length;

export function dayOf(now: number): Day {
  const date = new Date(now);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

/** Only Thai is tracked: a teacher's list may be in any language. */
export const isThai = (symbol: string) => /[ก-๙]/.test(symbol) && !/[^\P{L}ก-๙]/u.test(symbol);

/** Recorded on a day that has not come, so some clock was wrong. Travel explains one day. */
export const isMisdated = ({ memory, met, due }: Item, today: Day) =>
  (memory?.day ?? met ?? due - LONGEST_FIRST_WAIT) > today + 1;

/** Days until its review: none if it is due, or if its date can't be trusted. */
export const daysToWait = (item: Item, today: Day) =>
  isMisdated(item, today) ? 0 : Math.max(0, item.due - today);

export function statusOf(learner: Learner, symbol: string, now: number): Status {
  const item = learner.items[symbol];
  if (!item) return "new";
  if (!daysToWait(item, dayOf(now))) return "due";
  const lasts = (item.memory?.stability ?? 0) >= KNOWN.stability;
  return lasts && item.streak >= KNOWN.streak ? "known" : "learning";
}

/** Everything that was met, the soonest due first; among equals, the weakest. */
export function symbolsOf(learner: Learner, kind?: Kind): string[] {
  const strength = (item: Item) => item.memory?.stability ?? 0;
  return Object.entries(learner.items)
    .filter(([, item]) => !kind || item.kind === kind)
    .sort(([, a], [, b]) => a.due - b.due || strength(a) - strength(b))
    .map(([symbol]) => symbol);
}

export function dueSymbols(learner: Learner, now: number, kind?: Kind): string[] {
  return symbolsOf(learner, kind).filter((symbol) => statusOf(learner, symbol, now) === "due");
}

/** What was chosen instead of this symbol, the commonest first. */
export function confusedWith(learner: Learner, symbol: string): string[] {
  return Object.entries(learner.items[symbol]?.confused ?? {})
    .sort(([, a], [, b]) => b - a)
    .map(([chosen]) => chosen);
}

/** A run that reached yesterday still stands: today isn't over. */
export function runOfDays({ days }: Learner, now: number): number {
  const played = new Set(days);
  const today = dayOf(now);
  const last = played.has(today) ? today : today - 1;
  let run = 0;
  while (played.has(last - run)) run++;
  return run;
}

export const hasPassed = (learner: Learner, lesson: string) => lesson in learner.lessons;

/** A lesson keeps the day of its first pass, and its best accuracy (from 0 to 1). */
export function passLesson(
  learner: Learner,
  lesson: string,
  result: Omit<Pass, "day">,
  now: number,
): Learner {
  const first = learner.lessons[lesson] ?? { ...result, day: dayOf(now) };
  const pass = { ...first, accuracy: Math.max(first.accuracy, result.accuracy) };
  return { ...learner, lessons: { ...learner.lessons, [lesson]: pass } };
}

/** Adds to the reviews, due in `inDays`, without an answer. What is there keeps its schedule and meaning. */
export function meet(learner: Learner, subjects: Subject[], now: number, inDays = 0): Learner {
  const items = { ...learner.items };
  for (const { symbol, kind, meaning, spoken, cue, sentence } of subjects) {
    if (!isThai(symbol)) continue;
    const item = items[symbol] ?? {
      kind,
      right: 0,
      missed: 0,
      streak: 0,
      met: dayOf(now),
      due: dayOf(now) + inDays,
    };
    items[symbol] = {
      ...(meaning && { meaning }),
      ...(sentence && { sentence }),
      ...item,
      ...(spoken && { spoken }),
      ...(cue && { cue }),
    };
  }
  return { ...learner, items };
}

export function forget(learner: Learner, symbol: string): Learner {
  const { [symbol]: _, ...items } = learner.items;
  return { ...learner, items };
}
