import { beforeEach, expect, test, vi } from "vitest";
import type { View } from "../src/base/protocol";

vi.stubGlobal("addEventListener", () => {});
const { clearStatistics, countGame, statistics } = await import("../src/stores/statistics");

function see(games: number, win?: { place: number; calls: number }, phase = "calling") {
  countGame({
    code: "ROOM",
    games,
    phase,
    called: phase === "lobby" ? [] : ["1"],
    settings: { variant: "loto" },
    winners: win ? [{ playerId: "me", ...win }] : [],
    you: { id: "me", boards: [{ playerId: "me" }] },
  } as View);
  return statistics.value.totals.loto;
}

beforeEach(() => {
  statistics.value = { totals: {}, counted: {} };
});

test("a win that is taken back leaves no trace, and can be won again", () => {
  see(1, { place: 1, calls: 30 });
  const before = see(2);
  expect(see(2, { place: 1, calls: 5 })).toMatchObject({ wins: 2, fewest: 5 });
  expect(see(2)).toEqual(before);
  see(2, { place: 2, calls: 40 });
  expect(see(2, { place: 2, calls: 40 })).toEqual({
    games: 2,
    wins: 1,
    bingos: 2,
    calls: 70,
    fewest: 30,
  });
});

test("second place becomes a win when the first is taken back, and the lobby undoes nothing", () => {
  see(1, { place: 2, calls: 9 });
  see(1, { place: 1, calls: 9 });
  expect(see(1, undefined, "lobby")).toEqual({ games: 1, wins: 1, bingos: 1, calls: 9, fewest: 9 });
});

test("a record outlasts the games that are remembered", () => {
  for (let game = 1; game <= 30; game++) see(game, { place: 1, calls: 10 + game });
  see(31, { place: 1, calls: 5 });
  expect(see(31)).toMatchObject({ games: 31, wins: 30, fewest: 11 });
});

test("the last release's statistics are kept, and its games aren't counted again", () => {
  const loto = { games: 3, wins: 2, bingos: 2, calls: 50, fewest: 20 };
  statistics.value = { totals: { loto }, counted: { "ROOM 1 me": "bingo" } };
  expect(see(1, { place: 1, calls: 20 })).toEqual(loto);
  see(2, { place: 1, calls: 5 });
  expect(see(2)).toEqual({ ...loto, games: 4 });
});

test("cleared statistics stay clear when an earlier win is taken back", () => {
  see(1, { place: 1, calls: 9 });
  clearStatistics();
  expect(see(1)).toBeUndefined();
});
