import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../src/base/protocol";
import { classLooks } from "../src/content/class-looks";
import { aliasesFor, easierIn } from "../src/stores/book/levels";
import { sizeWith } from "../src/teach/lessons/chooser/board-size";

const PUPILS = [
  { id: "1", name: "Nok Suksan", easier: true, aliases: ["birdie"] },
  { id: "2", name: "Lan Tran", easier: false },
];

test("a room is told the short names of those with the easier board, and what they typed", () => {
  expect(easierIn(PUPILS, [], [])).toEqual(["Nok"]);
  expect(easierIn(PUPILS, ["Nok", "Birdie", "Lan"], [])).toEqual(["Nok", "Birdie"]);
});

test("the book outranks the room, and a guest who left is forgotten", () => {
  expect(easierIn(PUPILS, ["Lan", "Kim"], ["Lan", "Kim", "Gone"])).toEqual(["Nok", "Kim"]);
});

test("a room knows a pupil's other names by their checksums, unless they are somebody else's", () => {
  const thuy = { id: "3", name: "Lê Thị Thúy", aliases: ["birdie"] };
  // tests/engine/test_levels.py has the same checksum.
  expect(aliasesFor("BCGH", thuy, [...PUPILS, thuy])).toEqual([2960588012]);
  expect(aliasesFor("BCGH", thuy, [thuy])).toHaveLength(2);
});

test("no two pupils look alike, and a newcomer changes nobody's animal", () => {
  const names = Array.from({ length: 60 }, (_, at) => `Nok${at % 7} ${at}`);
  const looks = classLooks(names);
  expect(new Set(looks.slice(0, 23).map(({ animal }) => animal)).size).toBe(23);
  expect(looks.some(({ animal }) => animal === 0)).toBe(false);
  expect(new Set(looks.map((look) => JSON.stringify(look))).size).toBe(60);
  expect(classLooks(names.slice(0, 14))).toEqual(looks.slice(0, 14));
});

test.each([
  [0, 5, 10, 3],
  [10, 3, 16, 4],
  [16, 4, 24, 5],
  [10, 3, 0, 5],
  // She chose these sizes herself.
  [10, 5, 11, 5],
  [0, 3, 30, 3],
] as const)("%i words on size %i, then %i words, get size %i", (wordCount, size, count, wanted) => {
  expect(sizeWith({ ...DEFAULT_SETTINGS, wordCount, size }, count)).toBe(wanted);
});
