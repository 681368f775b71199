import { expect, test, vi } from "vitest";
import { DEFAULT_SETTINGS, type Report, type View } from "../src/base/protocol";
import { celebrated, isEndingDue, isSecondPlaceOpen } from "../src/room/game/ending-due";
import { missedIn } from "../src/room/game/missed";
import { ALONE, CLASS_SETTINGS, FRIENDS_SETTINGS, toSend } from "../src/room/settings/chosen";

vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));

const won = (facts: object = {}, settings: object = {}) =>
  ({
    settings: { ...DEFAULT_SETTINGS, ...settings },
    phase: "calling",
    called: ["ก", "ข", "ค"],
    callerId: "b",
    players: { a: {}, b: {}, bot: { bot: true } },
    winners: [{ playerId: "a", place: 1, calls: 3 }],
    you: { id: "b", boards: [{ playerId: "b" }] },
    ...facts,
  }) as unknown as View;

test("a win has its ending until the next call, unless a bot makes that", () => {
  expect(isEndingDue(won(), false)).toBe(true);
  expect(isEndingDue(won({ phase: "selecting" }), true)).toBe(false);
  expect(isEndingDue(won({ phase: "selecting", callerId: "bot" }), true)).toBe(true);
  expect(isEndingDue(won({ phase: "selecting", callerId: "bot" }), false)).toBe(false);
  expect(isEndingDue(won({ called: [..."กขคง"] }), false)).toBe(false);
  expect(isEndingDue(won({ phase: "over", winners: [] }), false)).toBe(true);
});

test("an ending never hides a board that is needed", () => {
  expect(isEndingDue(won({}, { calling: "auto" }), false)).toBe(false);
  expect(isEndingDue(won({ paused: true }, { calling: "auto" }), false)).toBe(true);
  expect(isEndingDue(won({}, { calling: "none" }), false)).toBe(false);
  const withHint = (hint: number[]) =>
    won({ you: { boards: [{ playerId: "b", waiting: [[0, 0]], hints: [hint] }] } });
  expect(isEndingDue(withHint([0, 0]), false)).toBe(false);
  expect(isEndingDue(withHint([1, 1]), false)).toBe(true);
});

test("the runner-up is celebrated in turn, and the winner at the end", () => {
  const winners = [
    { playerId: "a", place: 1, calls: 2 },
    { playerId: "b", place: 2, calls: 3 },
  ];
  expect(celebrated(won({ winners }))).toEqual([winners[1]]);
  expect(celebrated(won({ winners, phase: "over" }))).toEqual([winners[0]]);
  expect([won(), won({ winners })].map(isSecondPlaceOpen)).toEqual([true, false]);
});

test("the reveal comes by itself for friends, and not for a class or alone", () => {
  const sent = [FRIENDS_SETTINGS, CLASS_SETTINGS].map(toSend);
  const all = [...sent, { ...toSend(FRIENDS_SETTINGS), ...ALONE }];
  expect(all.map(({ autoReveal }) => autoReveal)).toEqual([true, false, false]);
});

test("what to practise is what was answered wrongly, or left on the board", () => {
  const [right, wrong, silent] = [
    { asked: 1, answered: 1, right: 1 },
    { asked: 1, answered: 1, right: 0 },
    { asked: 1, answered: 0, right: 0 },
  ];
  const report = {
    symbols: [..."กขคง"].map((symbol) => ({ symbol })),
    players: [
      { playerId: "a", scores: [silent, silent, wrong, right] },
      { playerId: "b", scores: [silent, right, silent, right] },
    ],
    missed: [..."กคข"],
  } as Report;
  const cells: Record<string, string[][]> = { a: [[..."ขง"]], b: [[..."คง"]], late: [[..."กข"]] };
  const screenOf = (...ids: string[]) =>
    won({ you: { boards: ids.map((playerId) => ({ playerId, cells: cells[playerId] })) } });
  expect(missedIn(report, screenOf("b"))).toEqual(["ค"]);
  expect(missedIn(report, screenOf("a", "b"))).toEqual(["ค", "ข"]);
  expect(missedIn(report, screenOf())).toEqual(report.missed);
  expect(missedIn(report, screenOf("late"))).toBeUndefined();
});
