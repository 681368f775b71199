import { expect, test, vi } from "vitest";
import type { Cue, Role } from "../src/base/protocol";
import { filled, filledIfBare } from "../src/teach/words/fill";
import { cellsToRead, type Table } from "../src/teach/words/table";

const CUES = new Map<string, Cue>([
  ["แมว", { spoken: "แมว", meaning: "cat", image: "cat-face" }],
  ["เปิด", { spoken: "เปิด", meaning: "open" }],
]);

vi.mock("../src/base/router", () => ({}));
vi.mock("../src/ui/lazy", () => ({ onDemand: () => {} }));
vi.mock("../src/content/meaning", () => ({ meaningOf: (cue?: Cue) => cue?.meaning ?? "" }));
vi.mock("../src/client/lookups", () => ({
  readText: async (text: string) => ({
    ok: true,
    lines: text
      .split("\n")
      .map((line) => line.split(" ").map((one) => ({ text: one, cue: CUES.get(one) }))),
  }),
}));

const tableOf = ([roles = "", ...rows]: string[]): Table => ({
  roles: roles.split(",") as Role[],
  rows: rows.map((row) => ({ cells: row.split(","), isKept: true })),
  doubts: [],
});
const shown = ({ roles, rows }: Table) => [roles, ...rows.map(({ cells }) => cells)].map(String);

test.each([
  [
    ["word", "เปิด", "xyz"],
    ["word,meaning", "เปิด,open", "xyz,"],
  ],
  [
    ["meaning,word", "mèo,แมว", ",เปิด"],
    ["meaning,word,picture", "mèo,แมว,cat-face", "open,เปิด,"],
  ],
  [
    ["word,picture", "แมว,🐯"],
    ["word,picture,meaning", "แมว,🐯,cat"],
  ],
  [
    ["word,word", "เปิด,แมว"],
    ["word,meaning,picture,word,meaning,picture", "เปิด,open,,แมว,cat,cat-face"],
  ],
])("%j is filled, and what was typed stays", (before, after) => {
  const table = filled(tableOf(before), CUES);
  expect(shown(table)).toEqual(after);
  expect(filled(table, CUES)).toBe(table);
});

test("only a list of words alone is filled unasked, and never a phrase from its first word", async () => {
  const own = tableOf(["word,meaning", "แมว,"]);
  expect(await filledIfBare(own)).toBe(own);
  const bare = await filledIfBare(tableOf(["word", "เปิด", "เปิด แมว"]));
  expect(shown(bare)).toEqual(["word,meaning", "เปิด,open", "เปิด แมว,"]);
});

test("a drawing reaches its word in any block", () => {
  const table = filled(tableOf(["word,word", "เปิด,แมว"]), CUES);
  expect(table.rows.flatMap((row) => cellsToRead(row, table)).at(-1)).toBe("drawing:cat-face");
});
