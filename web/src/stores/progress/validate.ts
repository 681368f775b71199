/** Checks a learner that comes from storage or from a file. */
import * as v from "valibot";
import { type Item, isThai, type Learner, type Pass } from "./learner";

export const LONGEST_TEXT = 200;
/** The year 2243: a date in milliseconds is not a day. */
const LAST_DAY = 100_000;

const within = (least: number, most: number) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const day = v.pipe(count, v.maxValue(LAST_DAY));
const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
const symbol = v.pipe(text, v.check(isThai));

export const countsSchema = v.object({ right: count, missed: count, streak: count });

const detail = v.optional(v.string());
const cue = v.object({
  spoken: v.string(),
  roman: detail,
  phonemes: detail,
  meaning: detail,
  meanings: v.optional(v.record(v.string(), v.string())),
  image: detail,
  picture: detail,
  written: detail,
  pieces: v.optional(v.array(v.string())),
});

const item: v.GenericSchema<Item> = v.object({
  ...countsSchema.entries,
  kind: v.picklist(["letter", "syllable", "word"]),
  due: day,
  met: v.optional(day),
  memory: v.optional(
    v.object({
      day,
      stability: within(0.001, 36_500),
      difficulty: within(1, 10),
      at: v.optional(v.number()),
      lapse: v.optional(v.picklist(["open", "mended"])),
    }),
  ),
  confused: v.optional(v.record(symbol, count)),
  meaning: v.optional(text),
  spoken: v.optional(text),
  sentence: v.optional(text),
  cue: v.optional(cue),
});

const pass: v.GenericSchema<Pass> = v.object({ day, accuracy: within(0, 1) });

export const isTable = (value: unknown): value is Record<string, unknown> =>
  value?.constructor === Object;

/** The sound part of a learner, and the names of the parts that were not sound. */
export function validate(value: Record<string, unknown>): { learner: Learner; damaged: string[] } {
  const damaged: string[] = [];
  function sound<T>(part: string, key: v.GenericSchema<string>, schema: v.GenericSchema<T>) {
    const table = value[part];
    if (!isTable(table)) damaged.push(part);
    const kept: [string, T][] = [];
    for (const [name, entry] of isTable(table) ? Object.entries(table) : [])
      if (v.is(key, name) && v.is(schema, entry)) kept.push([name, entry]);
      else damaged.push(name);
    return Object.fromEntries(kept);
  }
  const items = sound("items", symbol, item);
  const lessons = sound("lessons", text, pass);
  if (!v.is(v.array(day), value.days)) damaged.push("days");
  const days = Array.isArray(value.days) ? value.days.filter((each) => v.is(day, each)) : [];
  return { learner: { items, lessons, days }, damaged };
}
