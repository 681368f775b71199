/** Whether a file holds a whole book. One that doesn't is refused before any of it is stored. */
import type { Book } from "./records";

type Check = (value: unknown) => boolean;

const LATEST_TIME = Date.UTC(9999, 0);

const text: Check = (value) => typeof value === "string";
const flag: Check = (value) => typeof value === "boolean";
const number: Check = (value) => typeof value === "number" && value >= 0 && value < LATEST_TIME;
const optional = (check: Check) => (value: unknown) => value === undefined || check(value);
const list = (check: Check) => (value: unknown) => Array.isArray(value) && value.every(check);
const oneOf =
  (...values: unknown[]) =>
  (value: unknown) =>
    values.includes(value);
const pair = (first: Check, second: Check) => (value: unknown) =>
  Array.isArray(value) && value.length === 2 && first(value[0]) && second(value[1]);

function shape(checks: Record<string, Check>): Check {
  const fields = Object.entries(checks);
  return (value) =>
    value instanceof Object &&
    fields.every(([name, check]) => check((value as Record<string, unknown>)[name]));
}

const maybeText = optional(text);
const texts = optional(list(text));
const ofLesson = { id: text, classId: text, lessonName: text, lessonId: maybeText, at: number };

const cue = shape({
  spoken: text,
  ...Object.fromEntries(
    ["roman", "meaning", "picture", "phonemes", "image", "length", "written"].map((name) => [
      name,
      maybeText,
    ]),
  ),
  pieces: texts,
  meanings: optional((value) => value instanceof Object && Object.values(value).every(text)),
});

const row = shape({
  key: text,
  name: text,
  pupilId: (value) => value === null || text(value),
  isCorrected: optional(flag),
  marks: (value) => typeof value === "string" && /^[rwu,]*$/.test(value),
  mistakes: list(pair(text, text)),
});

const hasShape = shape({
  version: oneOf(1),
  classes: list(
    shape({
      id: text,
      name: text,
      changed: number,
      pupils: list(shape({ id: text, name: text, aliases: texts })),
    }),
  ),
  results: list(
    shape({
      ...ofLesson,
      kind: oneOf("game", "homework"),
      assignmentId: maybeText,
      language: oneOf("th", "vi", "en"),
      deck: text,
      symbols: list(text),
      rows: list(row),
      dropped: texts,
    }),
  ),
  glossaries: list(shape({ id: text, words: list(pair(text, cue)) })),
  assignments: list(shape({ ...ofLesson, changed: number })),
  lessons: list(
    shape({ id: text, version: number, changed: number, earlier: optional(list(number)) }),
  ),
});

export function isBook(value: unknown): value is Book {
  if (!hasShape(value)) return false;
  const { classes, results } = value as Book;
  const pupils = new Map(classes.map((each) => [each.id, new Set(each.pupils.map((p) => p.id))]));
  return results.every(({ classId, symbols, rows }) => {
    const own = pupils.get(classId);
    const fits = (marks: string) => marks.split(",").length === Math.max(1, symbols.length);
    return own && rows.every(({ pupilId, marks }) => (!pupilId || own.has(pupilId)) && fits(marks));
  });
}
