/** Checks a learner that comes from storage or from a file. */
import { type Item, isThai, type Learner, type Pass } from "./learner";
import { isCount, isCounts } from "./tallies";

const LONGEST_TEXT = 200;
/** The year 2243: a date in milliseconds is not a day. */
const LAST_DAY = 100_000;

export const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isDay = (value: unknown) => isCount(value) && (value as number) <= LAST_DAY;
const isText = (value: unknown) => typeof value === "string" && value.length <= LONGEST_TEXT;
const isWithin = (value: unknown, least: number, most: number) =>
  typeof value === "number" && value >= least && value <= most;

function isItem([symbol, item]: [string, Item]): boolean {
  if (!isText(symbol) || !isThai(symbol) || !isCounts(item)) return false;
  const { kind, due, memory, confused = {}, meaning = "", spoken = "" } = item;
  return (
    ["letter", "syllable", "word"].includes(kind) &&
    isDay(due) &&
    [meaning, spoken].every(isText) &&
    isTable(confused) &&
    Object.entries(confused).every(([chosen, count]) => isThai(chosen) && isCount(count)) &&
    (memory === undefined ||
      (isDay(memory?.day) &&
        isWithin(memory.stability, 0.001, 36_500) &&
        isWithin(memory.difficulty, 1, 10)))
  );
}

const isPass = ([lesson, pass]: [string, Pass]) =>
  isText(lesson) && isDay(pass?.day) && isWithin(pass.accuracy, 0, 1);

/** The sound part of a learner, and the names of the parts that were not sound. */
export function validate(value: Record<string, unknown>): { learner: Learner; damaged: string[] } {
  const damaged: string[] = [];
  function sound<T>(part: string, isSound: (entry: [string, T]) => boolean) {
    const table = value[part];
    if (!isTable(table)) damaged.push(part);
    const entries = (isTable(table) ? Object.entries(table) : []) as [string, T][];
    damaged.push(...entries.filter((entry) => !isSound(entry)).map(([name]) => name));
    return Object.fromEntries(entries.filter(isSound));
  }
  const items = sound("items", isItem);
  const lessons = sound("lessons", isPass);
  const days = Array.isArray(value.days) ? value.days : [null];
  if (!days.every(isDay)) damaged.push("days");
  return { learner: { items, lessons, days: days.filter(isDay) }, damaged };
}
