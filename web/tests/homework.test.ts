import { expect, test } from "vitest";
import cases from "../../tests/server/homework_cases.json";
import { whatCounts } from "../src/stores/book/counting";
import type { Result } from "../src/stores/book/records";
import {
  type HandIn,
  isHandIn,
  isSheet,
  pack,
  resultLink,
  resultsIn,
  type Sheet,
  unpack,
} from "../src/teach/homework/formats";
import { isFinished, stillToAsk } from "../src/teach/homework/pupil/length";
import { isOwnComputer, isPublic, siteFrom } from "../src/teach/homework/teacher/addresses";
import { publicStandingOf, standingOf } from "../src/teach/homework/teacher/standing";

const RESULT: HandIn = {
  version: 1,
  id: "0123456789abcdef",
  homework: "fedcba9876543210",
  name: "น้องพลอย",
  at: 1_800_000_000_000,
  scores: [
    ["ก", 1, 1, 1],
    ["ข", 0, 1, 2],
  ],
  mistakes: [["ข", "ช"]],
};
const SHEET: Sheet = {
  version: 1,
  id: RESULT.homework,
  title: "Tuần 1",
  lesson: "1.e30",
  names: ["Nok"],
  book: "http://localhost:3000/",
};

test("a link carries a result whole, and one that was cut or changed carries nothing", async () => {
  const packed = await pack(RESULT);
  expect(await unpack(packed)).toEqual(RESULT);
  const changed = packed.slice(0, 40) + (packed[40] === "A" ? "B" : "A") + packed.slice(41);
  for (const bad of [packed.slice(0, -6), changed, `2${packed.slice(1)}`, "1.", "1.%", ""])
    expect(await unpack(bad)).toBeNull();
});

test("a short link that unpacks to something huge is refused", async () => {
  expect(await unpack(await pack({ ...SHEET, lesson: "1".repeat(500_000) }))).toBeNull();
});

test("results are found in a pasted chat", async () => {
  const link = await resultLink(SHEET.book, RESULT);
  const found = resultsIn(`19:02 Ploy: ${link}.\n19:05 Mum: did it arrive? (${link})`);
  expect(await Promise.all(found.map(unpack))).toEqual([RESULT, RESULT]);
});

test.each([
  ["sheet", isSheet],
  ["result", isHandIn],
] as const)("the page takes and refuses the same %s as the server", (kind, isTaken) => {
  const { base, taken, refused } = cases[kind];
  const changes: object[] = [...taken, ...refused];
  expect(changes.filter((change) => isTaken({ ...base, ...change }))).toEqual(taken);
  expect(isTaken(null)).toBe(false);
});

test("a laptop's addresses are not taken to work from home", () => {
  const local = ["localhost:3000", "192.168.1.20", "172.20.0.2", "kru.local", "[fe80::1]"];
  const open = ["bingo.example", "172.32.0.1", "[2001:db8::1]"];
  expect([...local, ...open].filter((host) => isPublic(`http://${host}/`))).toEqual(open);
});

test.each([
  [" example.org/bingo ", "https://example.org/bingo/"],
  ["https://example.org/bingo/index.html#class", "https://example.org/bingo/"],
  ["my site", null],
  ["bingo", null],
  ["kru@example.org", null],
  ["ftp://example.org", null],
])("the site %j is %j", (typed, site) => expect(siteFrom(typed)).toBe(site));

test("only a loopback address is the teacher's own computer", () => {
  const hosts = ["127.0.0.1:3000", "localhost", "[::1]", "192.168.1.9", "127.example.org"];
  expect(hosts.filter((host) => isOwnComputer(`http://${host}/`))).toEqual(hosts.slice(0, 3));
});

test("homework goes on after an early bingo, until each word or twenty have been asked", () => {
  const pool = Array.from({ length: 42 }, (_, index) => String(index));
  const winners = [{ playerId: "a", name: "Nok", place: 1, line: [] }] as never;
  const game = { pool, winners, phase: "calling", called: pool.slice(0, 5) } as const;
  expect([stillToAsk(game), isFinished(game)]).toEqual([15, false]);
  expect(isFinished({ ...game, pool: pool.slice(0, 5) })).toBe(true);
  expect(isFinished({ ...game, called: pool.slice(0, 20) })).toBe(true);
  expect(isFinished({ ...game, called: pool.slice(0, 30), winners: [] })).toBe(false);
  expect(isFinished({ ...game, winners: [], phase: "over" })).toBe(true);
});

test("a pupil who does it twice is counted once, by the first try", () => {
  const pupils = ["Nok", "Lan"].map((name) => ({ id: name, name }));
  let at = 0;
  const result = (assignmentId: string, name: string, marks: string) =>
    ({
      id: marks,
      at: ++at,
      assignmentId,
      rows: [{ name, marks, pupilId: name === "Dad" ? null : name }],
    }) as Result;
  const { results } = whatCounts([
    result("a", "Nok", "r,w"),
    result("a", "Nok", "r,r"),
    result("b", "Lan", "r,r"),
    result("a", "Dad", "u,u"),
  ]);
  const { done, waiting, strangers } = standingOf("a", pupils, results);
  expect(done.map(({ name, tally }) => [name, tally.right])).toEqual([["Nok", 1]]);
  expect([waiting, strangers].map((each) => each.map(({ name }) => name))).toEqual([
    ["Lan"],
    ["Dad"],
  ]);
});

test("beside the code, nobody has a full name, not even a child who typed one", () => {
  const pupils = ["Ann Lee", "Ann Wu"].map((name) => ({ id: name, name }));
  const rows = [
    { name: "Ann Wu", marks: "r", pupilId: "Ann Wu" },
    { name: "Pim Green", marks: "r", pupilId: null },
  ];
  const standing = publicStandingOf("a", pupils, [{ at: 1, assignmentId: "a", rows } as Result]);
  expect(standing).toMatchObject({
    done: [{ name: "Ann W." }],
    waiting: [{ name: "Ann L." }],
    strangers: [{ name: "Pim" }],
  });
});
