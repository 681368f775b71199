import { expect, test } from "vitest";
import type { Role } from "../src/base/protocol";
import { keepAsUsed, keepEdits, recall } from "../src/teach/words/drafts";
import {
  cellsToRead,
  joined,
  type RoleChoice,
  swapped,
  type Table,
  tableOfWords,
  withCell,
  withDrawings,
  withRole,
} from "../src/teach/words/table";

const tableOf = (roles: string): Table => ({
  roles: roles.split(" ") as Role[],
  rows: [{ cells: roles.split(" "), isKept: true }],
  doubts: [],
});

test.each<[string, number, RoleChoice, string]>([
  ["word meaning", 1, "word", "meaning word"],
  ["word meaning ignored", 2, "meaning", "word ignored meaning"],
  ["word meaning ignored", 2, "roman", "word meaning roman"],
  ["word meaning ignored ignored", 2, "moreWords", "word meaning word ignored"],
  ["word meaning word ignored", 3, "meaning", "word meaning word meaning"],
  ["word meaning word meaning", 3, "word", "word meaning meaning word"],
  ["ignored meaning", 0, "word", "word meaning"],
])("in “%s”, making column %i %s gives “%s”", (before, column, choice, after) => {
  expect(withRole(tableOf(before), column, choice).roles.join(" ")).toBe(after);
});

test("a swap drops the old word's sound, and a second brings it back", () => {
  const table = tableOf("word spoken meaning picture");
  expect(swapped(table).roles.join(" ")).toBe("meaning ignored word picture");
  expect(swapped(swapped(table)).roles).toEqual(table.roles);
});

test("added words join the list only if their columns are the same", () => {
  const tables = ["word meaning", "word meaning", "meaning word"].map(tableOf);
  expect(joined(tables).map(({ rows }) => rows.length)).toEqual([2, 1]);
});

test("each list keeps its own edits, however large, until they are used", () => {
  const [cat, dog] = [[{ word: "แมว", meaning: "cat" }], [{ word: "หมา" }]];
  const edited = { tables: [withCell(tableOfWords(cat), 0, 1, "kitten")], text: "นก" };
  const huge = { tables: [], text: "x".repeat(500_000) };
  keepEdits({ words: cat }, recall({ words: cat }).used, edited);
  keepEdits({ words: dog }, recall({ words: dog }).used, huge);
  expect(recall({ words: [{ meaning: "cat", word: "แมว" }] }).edited).toEqual(edited);
  expect(recall({ words: dog }).edited).toEqual(huge);

  const kitten = [{ word: "แมว", meaning: "kitten" }];
  keepAsUsed({ words: cat }, kitten, edited);
  expect(recall({ words: cat }).edited).toBeUndefined();
  expect(recall({ words: kitten }).used.tables).toEqual(edited.tables);
});

test("a ready-made list keeps its drawings, but a typed name is no drawing", () => {
  const words = [{ word: "รอ" }, { word: "แมว" }];
  const table = tableOfWords(words.map((word) => ({ ...word, picture: "hourglass-not-done" })));
  const sent = (typed: string) => {
    const edited = withCell(table, 1, 1, typed);
    return edited.rows.map((row) => cellsToRead(row, edited)[1]);
  };
  expect(sent("kitty")).toEqual(["drawing:hourglass-not-done", "kitty"]);
  expect(sent("drawing:kitty")[1]).toBe("");
  expect(withDrawings([{ word: "รอ", picture: sent("")[0] }, { word: "แมว" }])).toEqual([
    { word: "รอ", picture: "hourglass-not-done" },
    { word: "แมว" },
  ]);
});

test("what was typed for one lesson turns up in no other", () => {
  const fruit = { lessonId: "fruit", words: [] };
  const typed = { tables: [], text: "ส้ม" };
  keepEdits(fruit, recall(fruit).used, typed);
  expect(recall(fruit).edited).toEqual(typed);
  for (const lessonId of ["next", undefined])
    expect(recall({ lessonId, words: [] })).toEqual({ used: { tables: [], text: "" } });
});
