import { expect, test } from "vitest";
import { readOf } from "../src/learn/path/drills";
import { LESSONS, type Lesson, RULES } from "../src/learn/path/lessons";
import { planLesson } from "../src/learn/path/plan";
import { NEW_LEARNER } from "../src/stores/progress/learner";

function dealtAndRead(seed: number) {
  let state = seed;
  function random() {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  }
  const lesson = LESSONS[0] as Lesson;
  const session = planLesson(lesson, { learner: NEW_LEARNER, now: 0, random });
  // The key to the sounds says the examples of moreMarks.
  const examples = [...lesson.teaches, "moreMarks"].flatMap((id) => RULES.get(id)?.examples ?? []);
  const shown = [
    ...lesson.teaches,
    ...examples.map(({ word }) => word),
    ...session.steps.flatMap((step) => ("symbol" in step ? step.symbol.split(" ") : [])),
    ...session.boards.flat(),
  ];
  return { session, sounds: shown.map((symbol) => readOf(symbol)?.cue.phonemes) };
}

test("the first lesson is the same before the rest of the path's tables have come", async () => {
  const seeds = Array.from({ length: 50 }, (_, at) => 7919 * (at + 1));
  const before = seeds.map(dealtAndRead);
  expect(readOf("แมว")).toBeUndefined();
  await import("../src/learn/path/all-tables");
  expect(readOf("แมว")).toBeDefined();
  expect(seeds.map(dealtAndRead)).toEqual(before);
});
