import { expect, test } from "vitest";
import { wholeNumber } from "../src/base/numbers";
import { DEFAULT_SETTINGS, type View } from "../src/base/protocol";
import { log, logChanges } from "../src/room/chat/log";
import { prizeLines, readPrizes } from "../src/room/evening/prizes";
import { latestRounds, roundsWon, winnerRows } from "../src/room/evening/rounds";
import { ownFirst } from "../src/room/game/wins";
import { aroundGivenName } from "../src/room/players/given-name";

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

const exported = (now: View) => winnerRows(roundsWon(now, latestRounds(now)));

test("the export has the round in play once, whether or not it has ended", () => {
  const winners = [{ name: "An", place: 1 }];
  const first = { prize: "Gà", winners: [] };
  const rows = [
    [1, "Gà", null, null, null],
    [2, "Xe", 1, "An", null],
  ];
  expect(exported(view({ round: 2, rounds: [first], winners }))).toEqual(rows);
  const rounds = [first, { prize: "Xe", winners }];
  expect(exported(view({ round: 2, rounds, winners, phase: "over" }))).toEqual(rows);
  expect(exported(view({ round: 3, rounds, phase: "lobby" }))).toEqual(rows);
});

test("calls don't bury the chat", () => {
  const before = view({ chat: [{ id: 1, text: "Chúc mừng" }] });
  logChanges(before, null);
  logChanges({ ...before, called: ["5", "17", "42"] }, before);
  expect(log.value.slice(1)).toMatchObject([{ kind: "said" }, { kind: "called", symbol: "42" }]);
});

test("a Vietnamese name is cut before its given name, and no other is", () => {
  const given = (name: string) => aroundGivenName(name)?.[1];
  const names = ["Nguyễn Thị Hoa", "Nguyen Van An", "Hoàng Lan", "Trần Bình 2", "Lê Mai 6A"];
  expect(names.map(given)).toEqual([" Hoa", " An", " Lan", " Bình 2", " Mai 6A"]);
  for (const name of ["Nguyễn", "Mary Smith", "สมชาย ใจดี", "Số 7"])
    expect(given(name)).toBeUndefined();
});

test("a phone names its own player first in their place", () => {
  const winners = [1, 2, 2, 3].map((place, at) => ({ playerId: `p${at}`, place }));
  const own = view({ winners, you: { boards: [{ playerId: "p2" }] } });
  const ids = ownFirst(own.winners, own).map(({ playerId }) => playerId);
  expect(ids).toEqual(["p0", "p2", "p1", "p3"]);
});
