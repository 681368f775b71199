import { expect, test } from "vitest";
import type { View, WinnerView } from "../src/base/protocol";
import {
  back,
  begin,
  dueAt,
  follow,
  forward,
  type Programme,
} from "../src/room/big-screen/programme";
import { inSuspense, type Suspense, suspenseAfter } from "../src/room/big-screen/suspense";

const START = {
  games: 1,
  turn: 1,
  phase: "calling",
  called: ["ก"],
  winners: [],
  check: null,
  tie: null,
};
const viewOf = (change: Partial<View> = {}, calling = "host") =>
  ({ ...START, settings: { calling }, ...change }) as View;
const win = (playerId: string, calls = 2) => ({ playerId, calls, line: ["ก"] }) as WinnerView;

const opened = (view = viewOf(), reveals = true) => begin(view, reveals, 0);
const after = (was: Programme, change: Partial<View>, reveals = true) =>
  follow(was, { ...was.view, ...change }, reveals, 100);
const hidden = () => after(opened(), { phase: "selecting", turn: 2 });
const REVEALED = { phase: "calling" as const, called: ["ก", "ข"] };

test("the answer is seen before the win that it gave, which stays until the next call", () => {
  const reveal = after(hidden(), { ...REVEALED, winners: [win("a")] });
  expect([reveal.scene, dueAt(reveal)]).toEqual(["reveal", 3600]);
  const won = forward(reveal, 3600);
  expect([won.scene, dueAt(won)]).toEqual(["win", null]);
  const next = after(won, { phase: "selecting", turn: 3 });
  expect([next.scene, next.news]).toEqual(["call", []]);
});

test("a tie joins the win on show, and a win that is taken back leaves it", () => {
  const won = forward(after(hidden(), { ...REVEALED, winners: [win("a")] }), 0);
  expect(after(won, { winners: [win("a"), win("b")] }).news).toHaveLength(2);
  expect(after(won, { winners: [] }).scene).toBe("reveal");
});

test("the last call is revealed and its winner cheered before the end", () => {
  const last = after(hidden(), { ...REVEALED, phase: "over", winners: [win("a")] });
  expect([last.scene, last.scenes]).toEqual(["reveal", ["reveal", "win", "end"]]);
});

test("a game that the host ends goes straight to the end, even during a call", () => {
  expect(after(hidden(), { phase: "over" }).scene).toBe("end");
  expect(after(opened(), { phase: "over" }).scene).toBe("end");
});

test("a repeated call is revealed like any other", () => {
  expect(after(hidden(), { phase: "calling", repeated: "ก" }).scene).toBe("reveal");
});

test("a scene that the presenter went back to stays", () => {
  const again = back(forward(after(hidden(), { ...REVEALED, winners: [win("a")] }), 0));
  expect([again.scene, dueAt(again)]).toEqual(["reveal", null]);
});

test("a screen that opens late cheers only a win of the latest call", () => {
  expect(opened(viewOf({ ...REVEALED, winners: [win("a", 2)] })).scene).toBe("win");
  expect(opened(viewOf({ ...REVEALED, winners: [win("a", 1)] })).scene).toBe("reveal");
});

test("with a real bag each win has its own scene, which ends by itself", () => {
  const bag = opened(viewOf({ called: [] }, "none"), false);
  const first = after(bag, { winners: [win("a", 0)] }, false);
  const second = after(first, { winners: [win("a", 0), win("b", 0)] }, false);
  expect([second.scene, second.news, dueAt(second)]).toEqual(["win", [win("b", 0)], 8100]);
  expect(forward(second, 8100).scene).toBe("call");
});

test("a paper board is checked before its win is shown, and a false claim leads back", () => {
  const check = (id: number, won: boolean) => ({ id, won }) as View["check"];
  const checking = after(opened(), { check: check(1, true), winners: [win("paper-1")] });
  expect([checking.scene, after(checking, { turn: 1 }).scene]).toEqual(["check", "check"]);
  expect(forward(checking, 0).scene).toBe("win");
  expect(forward(after(opened(), { check: check(2, false) }), 0).scene).toBe("reveal");
  expect(after(checking, { check: null, winners: [] }).scene).toBe("reveal");
});

test("after a tie's draw only its winner is cheered", () => {
  const tied = after(opened(), { winners: [win("a"), win("b")] });
  const drawing = after(tied, { tie: { playerId: "b", among: ["a", "b"] } });
  expect([drawing.scene, drawing.news]).toEqual(["tie", [win("b")]]);
  expect(forward(drawing, 0).scene).toBe("win");
});

const CLAIM = {
  check: { id: 1, number: 3, won: true } as View["check"],
  winners: [{ ...win("paper-3"), paper: 3, place: 1 }],
};

test("a held claim is checked after the reveal, and cheered after that", () => {
  const reveal = after(after(hidden(), { ...REVEALED, ...CLAIM }), { paused: true });
  const check = forward(reveal, 0);
  expect([reveal, check, forward(check, 0)].map(({ scene }) => scene)).toEqual([
    "reveal",
    "check",
    "win",
  ]);
});

const phone = (change: Partial<View>) =>
  viewOf({ onScreen: true, you: { id: "a", actions: [], boards: [] }, ...change });

test("a phone keeps a checked win back for as long as the big screen takes to reach it", () => {
  for (const before of [phone({ phase: "selecting", turn: 2 }), phone({ ...REVEALED, turn: 2 })]) {
    const now = phone({ ...REVEALED, ...CLAIM, turn: 2 });
    let shown = follow(opened(before), now, true, 100);
    while (shown.scene !== "win") shown = forward(shown, dueAt(shown) as number);
    const suspense = suspenseAfter(null, now, before, 100) as Suspense;
    expect([suspense.until, inSuspense(now, suspense).winners]).toEqual([shown.since, []]);
    expect(suspenseAfter(suspense, { ...now, phase: "selecting", turn: 3 }, now, 200)).toBeNull();
    expect(suspenseAfter(null, { ...now, onScreen: false }, before, 100)).toBeNull();
  }
});

test("a phone keeps a lot back, and a late claim makes all of them news again", () => {
  const placed = (...places: number[]) => places.map((place, at) => ({ ...win(`p${at}`), place }));
  const tied = phone({ winners: placed(1, 1) });
  const drawn = phone({ winners: placed(1, 2), tie: { playerId: "p0", among: ["p0", "p1"] } });
  const told = inSuspense(drawn, suspenseAfter(null, drawn, tied, 0) as Suspense);
  expect([told.winners, told.tie]).toEqual([tied.winners, null]);
  const cheered = forward(follow(opened(tied), drawn, true, 0), 0);
  expect(after(cheered, { tie: null, winners: placed(1, 1, 1) }).news).toHaveLength(3);
});

const VERSE = { phase: "singing" as const, turn: 2, verse: { lines: ["…"], singerId: null } };
const BALL = { phase: "calling" as const, verse: null, called: ["ก", "ข"] };

test("a verse cuts in, and a slow hand's win during it follows the ball", () => {
  const won = forward(after(opened(viewOf(), false), { winners: [win("a", 1)] }, false), 0);
  const verse = after(won, VERSE, false);
  expect([won.scene, verse.scene, verse.news]).toEqual(["win", "call", []]);
  const late = after(verse, { winners: [win("a", 1), win("b", 1)] }, false);
  expect([late.scene, dueAt(late)]).toEqual(["call", null]);
  const next = forward(after(late, BALL, false), 0);
  expect([next.scene, next.news]).toEqual(["win", [win("b", 1)]]);
});

test("the ball is seen before the claim that was held for it", () => {
  const verse = after(opened(viewOf(), false), VERSE, false);
  const ball = after(verse, { ...BALL, check: { id: 1 } as View["check"] }, false);
  expect([ball.scene, forward(ball, 0).scene]).toEqual(["call", "check"]);
});
