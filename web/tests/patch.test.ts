import { expect, test } from "vitest";
import type { Patch, View } from "../src/base/protocol";
import { patched } from "../src/client/patch";

const start = () => ({
  seq: 1,
  called: ["ก", "ข"],
  players: { a: { name: "Nok" }, b: { name: "Lan" } },
  you: { pending: "ค", boards: [{ marked: [] }] },
});
const apply = (view: object, ...ops: Patch["ops"]) => patched(view as View, { seq: 2, ops });

test.each<[string, Patch["ops"], object]>([
  ["only counts when it is empty", [], {}],
  ["appends", [["/called/-", "ค"]], { called: ["ก", "ข", "ค"] }],
  ["replaces an item", [["/called/0", "ง"]], { called: ["ง", "ข"] }],
  ["removes an item", [["/called/0"]], { called: ["ข"] }],
  ["removes a key", [["/players/a"]], { players: { b: { name: "Lan" } } }],
  ["keeps a null", [["/callerId", null]], { callerId: null }],
  [
    "applies its operations in order, at any depth",
    [["/you/boards/0/marked/-", [1, 2]], ["/you/boards/0/marked/0/1", 3], ["/you/pending"]],
    { you: { boards: [{ marked: [[1, 3]] }] } },
  ],
])("a patch %s", (_, ops, changed) => {
  expect(apply(start(), ...ops)).toStrictEqual({ ...start(), ...changed, seq: 2 });
});

test("the old view is unchanged, and shares what the patch left alone", () => {
  const before = start();
  const after = apply(before, ["/players/a/name", "Noi"]);
  expect(before).toStrictEqual(start());
  expect(after.players.b).toBe(before.players.b);
  expect(after.you).toBe(before.you);
});
