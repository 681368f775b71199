/** Whether a file holds a whole book. One that doesn't is refused before any of it is stored. */
import * as v from "valibot";
import type { Book } from "./records";
import { upgradedResult } from "./upgrade";

const LATEST_TIME = Date.UTC(9999, 0);

const text = v.string();
const maybeText = v.optional(text);
const texts = v.optional(v.array(text));
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_TIME));
const ofLesson = { id: text, classId: text, lessonName: text, lessonId: maybeText, at: time };

const cue = v.object({
  ...v.entriesFromList(
    ["roman", "meaning", "picture", "phonemes", "image", "length", "written"],
    maybeText,
  ),
  spoken: text,
  pieces: texts,
  meanings: v.optional(v.record(text, text)),
});

const row = v.object({
  key: text,
  name: text,
  pupilId: v.nullable(text),
  isCorrected: v.optional(v.boolean()),
  chosen: v.optional(time),
  changed: v.optional(time),
  marks: v.pipe(text, v.regex(/^[rhwu,]*$/)),
  mistakes: v.array(v.strictTuple([text, text])),
});

const pupil = v.object({ id: text, name: text, aliases: texts, easier: v.optional(v.boolean()) });

const result = v.object({
  ...ofLesson,
  kind: v.picklist(["game", "homework"]),
  assignmentId: maybeText,
  language: v.picklist(["th", "vi", "en"]),
  deck: text,
  symbols: v.array(text),
  rows: v.array(row),
  dropped: texts,
  received: v.optional(time),
  restored: v.optional(time),
  isForOne: v.optional(v.boolean()),
});

const book = v.object({
  version: v.picklist([1, 2]),
  deleted: v.optional(
    v.array(v.object({ id: text, changed: time, isUndone: v.optional(v.boolean()) })),
  ),
  classes: v.array(v.object({ id: text, name: text, changed: time, pupils: v.array(pupil) })),
  results: v.array(result),
  glossaries: v.array(v.object({ id: text, words: v.array(v.strictTuple([text, cue])) })),
  assignments: v.array(
    v.object({ ...ofLesson, changed: time, listed: v.optional(v.record(text, text)) }),
  ),
  lessons: v.array(
    v.object({ id: text, version: v.number(), changed: time, earlier: v.optional(v.array(time)) }),
  ),
});

export function isBook(value: unknown): boolean {
  if (!v.is(book, value)) return false;
  const { classes, results } = value;
  const pupils = new Map(classes.map((each) => [each.id, new Set(each.pupils.map((p) => p.id))]));
  return results.every(({ classId, symbols, rows }) => {
    const own = pupils.get(classId);
    const fits = (marks: string) => marks.split(",").length === Math.max(1, symbols.length);
    return own && rows.every(({ pupilId, marks }) => (!pupilId || own.has(pupilId)) && fits(marks));
  });
}

/** The book in a file of any version, or null if it is damaged. */
export function bookIn(file: Record<string, unknown>): Book | null {
  if (!isBook(file)) return null;
  const { classes, results, glossaries, assignments, lessons, deleted = [] } = file as Book;
  const current = file.version === 1 ? results.map(upgradedResult) : results;
  return { classes, results: current, glossaries, assignments, lessons, deleted };
}
