import { expect, test } from "vitest";
import { wholeNumber } from "../src/base/numbers";
import { DEFAULT_SETTINGS, type View } from "../src/base/protocol";
import { log, logChanges } from "../src/room/chat/log";
import { prizeLines, readPrizes } from "../src/room/evening/prizes";
import { winnerRows } from "../src/room/evening/rounds";

test("a count is read in any digits, and never guessed", () => {
  const typed = [" 30 ", "๓๐", "３０", "3o", "1e2", "1.5", "-3", ""];
  expect(typed.map(wholeNumber)).toEqual([30, 30, 30, null, null, null, null, null]);
});

test("prizes are read from a pasted list, and written back", () => {
  const prizes = readPrizes("1. Gà\r\n\r\n- Mứt \n-\n2 triệu\n1.5 kg gạo\n");
  expect(prizes).toEqual(["Gà", "Mứt", "", "2 triệu", "1.5 kg gạo"]);
  expect(readPrizes(prizeLines(prizes))).toEqual(prizes);
});

const view = (facts: object) =>
  ({
    settings: { ...DEFAULT_SETTINGS, prizes: ["Gà", "Xe"] },
    phase: "calling",
    players: {},
    chat: [],
    called: [],
    winners: [],
    ...facts,
  }) as unknown as View;

test("the export has the round in play once, whether or not it has ended", () => {
  const winners = [{ name: "An", place: 1 }];
  const first = { prize: "Gà", winners: [] };
  const rows = [
    [1, "Gà", null, null, null],
    [2, "Xe", 1, "An", null],
  ];
  expect(winnerRows(view({ round: 2, rounds: [first], winners }))).toEqual(rows);
  const rounds = [first, { prize: "Xe", winners }];
  expect(winnerRows(view({ round: 2, rounds, winners, phase: "over" }))).toEqual(rows);
  expect(winnerRows(view({ round: 3, rounds, phase: "lobby" }))).toEqual(rows);
});

test("calls don't bury the chat", () => {
  const before = view({ chat: [{ id: 1, text: "Chúc mừng" }] });
  logChanges(before, null);
  logChanges({ ...before, called: ["5", "17", "42"] }, before);
  expect(log.value.slice(1)).toMatchObject([{ kind: "said" }, { kind: "called", symbol: "42" }]);
});
