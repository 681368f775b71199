import { expect, test, vi } from "vitest";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", {
  baseURI: "http://localhost/",
  documentElement: { dataset: {} },
  querySelector: () => null,
});
vi.stubGlobal("navigator", { languages: [], language: "en" });
vi.stubGlobal("location", new URL("http://localhost/"));

const { readyLesson, SHELVES, waysToPlay } = await import("../src/teach/lessons/ready");
const { FEWEST_SYMBOLS } = await import("../src/base/protocol");
const { LESSONS, lettersOf } = await import("../src/learn/path/lessons");
const { packLesson, unpackLesson } = await import("../src/room/settings/lesson");

const shelved = Object.values(SHELVES).flatMap((shelf) => shelf());
const all = [...shelved, ...shelved.flatMap(({ id }) => waysToPlay(id)?.letters ?? [])];

test("every ready-made lesson is found by its id, and can be saved", () => {
  expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
  for (const lesson of all) {
    expect(readyLesson(lesson.id)).toEqual(lesson);
    expect(unpackLesson(packLesson(lesson.settings))).toEqual(lesson.settings);
  }
  expect(readyLesson("path-nowhere")).toBeUndefined();
});

test("a step of the path calls all that it teaches, and nothing from a later step", () => {
  for (const step of LESSONS) {
    const sofar = LESSONS.slice(0, step.index + 1);
    const words = readyLesson(`path-${step.id}`)?.settings.words ?? [];
    const called = words.map(({ word }) => word);
    expect(called).toEqual(expect.arrayContaining(step.words));
    expect(sofar.flatMap((each) => each.words)).toEqual(expect.arrayContaining(called));
    expect(words.every(({ meaning }) => meaning)).toBe(true);

    const letters = waysToPlay(`path-${step.id}`)?.letters.settings.letters ?? [];
    expect(letters).toEqual(expect.arrayContaining(lettersOf(step)));
    expect(sofar.flatMap(lettersOf)).toEqual(expect.arrayContaining(letters));
    if (letters.length) expect(letters.length).toBeGreaterThanOrEqual(FEWEST_SYMBOLS);
  }
});
