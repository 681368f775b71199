import { expect, test } from "vitest";
import type { BoardView, View } from "../src/base/protocol";
import { followAnswers, NO_NOTE, type Note } from "../src/stores/progress/first-answers";

const ROW = ["ก", "ถ", "ภ", "ข้า"];
const PASS = null;

type Turn = {
  called: string;
  taps: (string | null)[];
  result: BoardView["result"];
  note?: Partial<Note>;
  marked?: string[];
  helped?: boolean;
};

const cellOf = (symbol: string): [number, number] => [0, ROW.indexOf(symbol)];

/** Plays one call, shows its reveal twice, and gives what was counted. */
function counted({ called, taps, result, note: start, marked = [], helped }: Turn) {
  let note = { ...NO_NOTE, ...start };
  function show(phase: View["phase"], changes: Partial<BoardView>) {
    const boards = [{ playerId: "me", cells: [ROW], marked: marked.map(cellOf), ...changes }];
    const view = { phase, games: 1, turn: 1, called: [called], glossary: [], you: { boards } };
    const next = followAnswers(note, view as unknown as View, boards);
    // As a reload would.
    note = JSON.parse(JSON.stringify(next.note));
    return next.answers.map(([, { symbol, right, chosen }]) => [symbol, right, chosen]);
  }
  return [
    ...show("selecting", {}),
    ...taps.flatMap((tap) => show("selecting", tap ? { selected: cellOf(tap) } : { passed: true })),
    ...show("revealing", { result, helped }),
    ...show("revealing", { result, marked: [cellOf(called)] }),
  ];
}

const RIGHT: Turn = { called: "ก", taps: ["ก"], result: "right" };

test.each<[string, Turn, unknown[]]>([
  ["a right answer", RIGHT, ["ก", true, undefined]],
  ["a wrong one", { called: "ก", taps: ["ถ"], result: "wrong" }, ["ก", false, "ถ"]],
  ["a wrong one put right", { ...RIGHT, taps: ["ภ", "ถ", "ก"] }, ["ก", false, "ภ"]],
  ["a right one given up", { called: "ก", taps: ["ก", "ถ"], result: "wrong" }, ["ก", false, "ถ"]],
  ["a pass put right", { ...RIGHT, taps: [PASS, "ก"] }, ["ก", false, undefined]],
  ["a false pass", { called: "ก", taps: [PASS], result: "missed" }, ["ก", false, undefined]],
  ["a tap, then a pass", { called: "ม", taps: ["ก", PASS], result: "right" }, ["ม", false, "ก"]],
  [
    "a word that sounds the same",
    { ...RIGHT, called: "ค่า", taps: ["ข้า"] },
    ["ข้า", true, undefined],
  ],
])("%s counts once", (_, turn, answer) => {
  expect(counted(turn)).toEqual([answer]);
});

test.each<[string, Turn]>([
  ["an answer that a clue gave away", { ...RIGHT, helped: true }],
  ["a true pass", { called: "ม", taps: [PASS], result: "right" }],
  ["a late mark", { called: "ก", taps: [], result: "missed" }],
  ["a symbol that was picked", { ...RIGHT, note: { picked: "ก" } }],
  ["a cell that a hint just showed", { ...RIGHT, note: { hinted: { me: ["ก"] } } }],
  ["the last cell left", { ...RIGHT, marked: ["ถ", "ภ", "ข้า"] }],
  ["a call that the game's end cut short", { ...RIGHT, result: undefined }],
])("%s counts for nothing", (_, turn) => {
  expect(counted(turn)).toEqual([]);
});
