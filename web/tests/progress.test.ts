import { expect, test } from "vitest";
import { symbolsOn, toMeet, toPractise } from "../src/learn/chart/sheets";
import {
  confusedWith,
  dayOf,
  dueSymbols,
  type Learner,
  meet,
  NEW_LEARNER,
  passLesson,
  runOfDays,
  statusOf,
} from "../src/stores/progress/learner";
import { recordAnswer } from "../src/stores/progress/schedule";

const on = (day: number, hour = 12) => new Date(2027, 0, 1 + day, hour).getTime();
const answer = (learner: Learner, day: number, right = true, symbol = "ก", chosen?: string) =>
  recordAnswer(learner, { symbol, kind: "letter", right, chosen }, on(day));
const dueOn = (learner: Learner) => (learner.items.ก?.due ?? 0) - dayOf(on(0));

test("right answers on the days that are due give ever longer gaps, and then it is known", () => {
  let learner = NEW_LEARNER;
  const seen: [number, string][] = [];
  for (let day = 0; seen.length < 4; day = dueOn(learner)) {
    expect(statusOf(learner, "ก", on(day))).toBe(day ? "due" : "new");
    learner = answer(learner, day);
    seen.push([dueOn(learner) - day, statusOf(learner, "ก", on(day))]);
  }
  const gaps = seen.map(([gap]) => gap);
  expect(gaps[0]).toBe(1);
  expect(gaps.slice(1).every((gap, at) => gap > 2 * (gaps[at] ?? 0))).toBe(true);
  expect(seen.map(([, status]) => status)).toEqual(["learning", "learning", "known", "known"]);
});

test("cramming earns no gap", () => {
  let learner = NEW_LEARNER;
  for (let count = 0; count < 50; count++) learner = answer(learner, 0);
  expect([learner.items.ก?.right, dueOn(learner)]).toEqual([50, 1]);
  expect(statusOf(learner, "ก", on(0))).toBe("learning");
});

test("a miss is due until it is put right, and keeps what it was taken for", () => {
  let learner = [0, 1, 8].reduce((so, day) => answer(so, day), NEW_LEARNER);
  for (const chosen of ["ภ", "ถ", "ถ"]) learner = answer(learner, 9, false, "ก", chosen);
  expect(dueSymbols(learner, on(9))).toEqual(["ก"]);
  expect(confusedWith(learner, "ก")).toEqual(["ถ", "ภ"]);
  learner = answer(learner, 9);
  expect([statusOf(learner, "ก", on(9)), dueOn(learner)]).toEqual(["learning", 10]);
});

test("a clock that is set back breaks nothing", () => {
  const learner = answer(answer(NEW_LEARNER, 30), 2, false);
  expect(dueSymbols(learner, on(2))).toEqual(["ก"]);
});

test("midnight is not a night's sleep", () => {
  const at = (learner: Learner, now: number) =>
    recordAnswer(learner, { symbol: "ก", kind: "letter", right: true }, now);
  const [late, soon] = [on(0, 23) + 50 * 60_000, on(1, 0) + 3 * 60_000];
  const lesson = [late, late, late].reduce(at, NEW_LEARNER);
  const review = at(lesson, soon);
  expect([statusOf(review, "ก", soon), dueOn(review)]).toEqual(["learning", 2]);
  expect(review.items.ก?.memory?.stability).toBe(lesson.items.ก?.memory?.stability);
  expect(dueOn(at(lesson, on(1, 9)))).toBeGreaterThan(2);
});

test("three misses in one game are one lapse, whatever comes between them", () => {
  const known = [0, 1, 8].reduce((so, day) => answer(so, day), NEW_LEARNER);
  const after = (...answers: boolean[]) =>
    answers.reduce((so, right) => answer(so, 30, right), known).items.ก;
  expect(after(false, true, false, true, false, true)?.memory).toEqual(after(false, true)?.memory);
  expect(after(false, false, false)?.memory).toEqual(after(false)?.memory);
  expect(after(false, true, false)?.due).toBe(dayOf(on(30)));
  expect(after(true, false)?.memory?.stability).toBeLessThan(after(true)?.memory?.stability ?? 0);
});

test("what was recorded with the clock ahead is due once the clock is right", () => {
  const ahead = meet(answer(NEW_LEARNER, 365), [{ symbol: "ข้าว", kind: "word" }], on(20));
  expect(dueSymbols(ahead, on(0)).sort()).toEqual(["ก", "ข้าว"]);
  expect(dueOn(answer(ahead, 0))).toBe(1);
  expect(dueSymbols(answer(NEW_LEARNER, 1), on(0))).toEqual([]);
});

test("an answer with the clock years behind earns no long gap", () => {
  expect(dueOn(answer(answer(NEW_LEARNER, -3650), 0))).toBeLessThan(30);
});

test("the run of days stands until a whole day is skipped", () => {
  const learner = [0, 2, 3, 4].reduce((so, day) => answer(so, day), NEW_LEARNER);
  expect([on(4), on(5, 23), on(6, 0)].map((now) => runOfDays(learner, now))).toEqual([3, 3, 0]);
});

test("a lesson keeps its first day and its best accuracy", () => {
  const passed = [0.8, 1, 0.9].reduce(
    (so, accuracy, day) => passLesson(so, "one", { accuracy }, on(day)),
    NEW_LEARNER,
  );
  expect(passed.lessons).toEqual({ one: { day: dayOf(on(0)), accuracy: 1 } });
});

test("an added word is due at once, and what isn't Thai is not kept", () => {
  const words = ["ข้าว", "con vịt", "__proto__", "12"];
  const subjects = words.map((symbol) => ({ symbol, kind: "word" as const }));
  const learner = meet(NEW_LEARNER, subjects, on(0));
  expect(dueSymbols(learner, on(0))).toEqual(["ข้าว"]);
  expect(learner.days).toEqual([]);
});

test.each([
  ["consonants", 44],
  ["vowels", 32],
  ["signs", 14],
] as const)("the chart's own buttons complete the sheet of %s", (sheet, total) => {
  let learner = NEW_LEARNER;
  const symbols = symbolsOn(sheet, learner);
  const known = (day: number) => symbols.filter((s) => statusOf(learner, s, on(day)) === "known");
  expect(toPractise(symbols, learner, on(0))).toEqual([]);
  let day = 0;
  for (; day < 60 && known(day).length < total; day++) {
    for (const symbol of toMeet(symbols, learner, [])) learner = answer(learner, day, true, symbol);
    for (let round = 0; round < 2; round++)
      for (const symbol of toPractise(symbols, learner, on(day)))
        learner = answer(learner, day, true, symbol);
  }
  expect(known(day)).toHaveLength(total);
});
