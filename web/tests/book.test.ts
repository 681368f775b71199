import { expect, test } from "vitest";
import { toCsv } from "../src/base/csv";
import { addMarks, noTally, percentOf } from "../src/stores/book/marks";
import { merge } from "../src/stores/book/merge";
import {
  BOOK_FORMAT,
  type Book,
  type Mistake,
  type NewResult,
  type Result,
} from "../src/stores/book/records";
import {
  corrected,
  likelyPupil,
  toResult,
  updated,
  withoutPupil,
  withoutRows,
} from "../src/stores/book/results";
import { reviewOf } from "../src/stores/book/review";
import {
  byPupil,
  byWeek,
  shareOut,
  sittingsOf,
  standingOf,
  strangersIn,
  totalOf,
} from "../src/stores/book/sums";
import { isBook } from "../src/stores/book/validate";

const [ANN, BO] = [
  { id: "a", name: "Ann Lee" },
  { id: "b", name: "Bo" },
];
const CLASS = { id: "c", name: "3B", pupils: [ANN, BO], changed: 1 };

/** Each player's answers, as "ก:r ข:w>ช ค:u". */
function given(id: string, answers: Record<string, string>, more = {}): NewResult {
  const players = Object.entries(answers).map(([name, text]) => {
    const parts = text.split(" ").map((part) => part.split(/[:>]/) as [string, string, string?]);
    return {
      key: `key of ${name.length}${name[0]}`,
      name,
      tallies: parts.map(([symbol, marks]): NewResult["players"][0]["tallies"][0] => [
        symbol,
        addMarks(noTally(), marks),
      ]),
      mistakes: parts.flatMap(([symbol, , chosen]): Mistake[] =>
        chosen ? [[symbol, chosen]] : [],
      ),
    };
  });
  const facts = { classId: "c", kind: "game", language: "th", deck: "letters" } as const;
  return { ...facts, id, lessonName: "Letters", at: 1, players, ...more };
}

const played = (...parts: Parameters<typeof given>) => toResult(given(...parts), CLASS.pupils);
const owners = ({ rows }: Result) => rows.map(({ name, pupilId }) => `${name}=${pupilId}`);
const bookOf = (parts: Partial<Book>): Book => ({
  ...{ classes: [CLASS], results: [], glossaries: [], assignments: [], lessons: [], deleted: [] },
  ...parts,
});

test("a percentage is of those asked, and is never rounded to all or none", () => {
  const shares = [
    [1, 0, 9],
    [299, 1, 0],
    [1, 0, 299],
    [3, 0, 0],
    [0, 0, 2],
    [0, 0, 0],
  ].map(([right = 0, wrong = 0, unanswered = 0]) => percentOf({ right, wrong, unanswered }));
  expect(shares).toEqual([10, 99, 1, 100, 0, null]);
});

test("names find their pupils whatever the case or spacing, and the rest wait", () => {
  const result = played("1", { "ann  LEE": "ก:r", "Bo (2)": "ก:w", Ann: "ก:u", Zed: "ก:r" });
  expect(result.rows.map(({ pupilId }) => pupilId)).toEqual(["a", null, null, null]);
  const guesses = strangersIn([result]).map((name) => likelyPupil(CLASS.pupils, name, [result]));
  expect(guesses).toEqual([BO, ANN, undefined]);
  expect(likelyPupil([ANN, { id: "x", name: "Ann Wu" }], "Ann", [])).toBeUndefined();
});

test("a second Bo is guessed to be Bo only if they never answered the same call", () => {
  const guess = (Bo: string) =>
    likelyPupil(CLASS.pupils, "Bo (2)", [played("1", { Bo, "Bo (2)": "ข:r ค:w" })]);
  expect([guess("ก:r ข:u"), guess("ก:r ข:w")]).toEqual([BO, undefined]);
});

test("whoever was the second Bo last week doesn't get the marks of this week's", () => {
  const pupils = [{ ...ANN, aliases: ["bo (2)", "annie"] }, BO, { id: "c", name: "Cy (2)" }];
  const result = toResult(given("2", { "Bo (2)": "ก:r", Annie: "ก:r", "Cy (2)": "ก:r" }), pupils);
  expect(owners(result)).toEqual(["Bo (2)=null", "Annie=a", "Cy (2)=c"]);
});

test("corrections and deletions outlast later calls, and the room's next game", () => {
  const first = played("1", { Bo: "ก:r", Zed: "ก:w" });
  const rows = first.rows.map((row) => (row.name === "Bo" ? corrected(row, "a") : row));
  const edited = withoutRows({ ...first, rows }, ({ name }) => name === "Zed");
  const later = { Bo: "ก:r ข:u", Zed: "ก:w ข:r" };
  const again = updated(edited, played("1", later));
  expect(owners(again)).toEqual(["Bo=a"]);
  expect(totalOf([again])).toEqual({ right: 1, wrong: 0, unanswered: 1 });
  expect(owners(toResult(given("2", later), CLASS.pupils, again))).toEqual(["Bo=a"]);
});

test("nothing of a deleted pupil is left, though another played under their name", () => {
  const result = played("1", { "Ann Lee": "ก:w>ถ", Bo: "ก:r" });
  const swapped = result.rows.map((row) => corrected(row, row.pupilId === "a" ? "b" : "a"));
  const left = withoutPupil({ ...result, rows: swapped }, ANN, [BO]);
  expect(owners(left)).toEqual(["Bo=b"]);
  expect(totalOf([left])).toEqual({ right: 0, wrong: 1, unanswered: 0 });
  expect(JSON.stringify(left)).not.toContain("Ann");
});

test("a symbol is missed until a lesson in which it is right every time", () => {
  const results = [
    played("1", { "Ann Lee": "ด:w>ต ก:u บ:w>ป ม:r", Bo: "ด:w>ต ก:r บ:r ม:r" }),
    played("2", { "Ann Lee": "ด:rw>ค บ:r" }),
    played("3", { Bo: "แมว:r" }, { deck: "words" }),
  ];
  const [letters, words] = standingOf(results);
  expect(letters?.missed.map(({ symbol, pupils, times }) => [symbol, pupils, times])).toEqual([
    ["ด", 2, 3],
    ["ก", 1, 1],
  ]);
  expect(letters?.missed[0]?.takenFor.join(" ")).toBe("ต,2 ค,1");
  expect(words).toEqual({ subject: "th", missed: [], known: ["แมว"] });
  expect(standingOf(byPupil(results).get("b") ?? [])[0]?.known).toEqual(["ก", "บ", "ม"]);
  expect(letters && reviewOf(letters, new Map(), () => "")).toEqual({
    letters: ["ด", "ก", "ต", "ค", "ม", "บ"],
    focus: ["ด", "ก"],
    size: 3,
  });
});

test("an answer with help is right, but neither ends a miss nor makes a symbol known", () => {
  const results = [played("1", { Bo: "ก:w ข:h" }), played("2", { Bo: "ก:h ค:rh" })];
  expect(totalOf(results)).toEqual({ right: 4, wrong: 1, unanswered: 0, helped: 3 });
  expect(standingOf(results)).toMatchObject([{ missed: [{ symbol: "ก" }], known: ["ค"] }]);
});

test("a review of words keeps their meanings, and needs three", () => {
  const glossary = new Map([["แมว", { spoken: "แมว", meaning: "cat", picture: "🐱" }]]);
  const review = (text: string) =>
    standingOf([played("1", { Bo: text }, { deck: "words" })]).map((standing) =>
      reviewOf(standing, glossary, (cue) => cue?.meaning ?? ""),
    )[0];
  expect(review("แมว:w>หมา นก:r")).toMatchObject({
    words: [{ word: "แมว", meaning: "cat", picture: "🐱" }, { word: "หมา" }, { word: "นก" }],
    focus: ["แมว"],
  });
  expect(review("แมว:u นก:r")).toBeNull();
});

test("weeks start on Monday, and one homework is one lesson", () => {
  const at = (day: number, hour: number) => new Date(2027, 0, day, hour).getTime();
  const results = [
    played("1", { Bo: "ก:r" }, { at: at(4, 0) }),
    played("2", { Bo: "ก:w" }, { at: at(10, 23), assignmentId: "h" }),
    played("3", { "Ann Lee": "ก:u" }, { at: at(11, 0), assignmentId: "h" }),
  ];
  expect(byWeek(results).map(({ week, tally }) => [week, percentOf(tally)])).toEqual([
    [at(4, 0), 50],
    [at(11, 0), 0],
  ]);
  expect(sittingsOf(results).map(({ id }) => id)).toEqual(["1", "h"]);
});

test("a short list leaves its places to the others", () => {
  expect(shareOut([[1, 2, 3, 4, 5], [6], [7, 8, 9]], 6)).toEqual([[1, 2, 3], [6], [7, 8]]);
});

test("two browsers' books join without loss, and a second import changes nothing", () => {
  const withCho = (id: string) => ({ ...CLASS, pupils: [ANN, BO, { id, name: "Cho" }] });
  const lesson = (data: string, changed: number) => ({ id: "l", version: 1, data, changed });
  const here = bookOf({
    classes: [withCho("here")],
    results: [played("1", { Bo: "ก:r" })],
    lessons: [lesson("edited here", 2)],
  });
  const there = bookOf({
    classes: [{ ...withCho("there"), name: "3C", changed: 2 }],
    results: [
      played("1", { Bo: "ก:r ข:w" }),
      toResult(given("2", { Cho: "ก:r" }), withCho("there").pupils),
    ],
    lessons: [lesson("edited there", 3)],
  });
  const both = merge(here, there);
  expect(both.classes).toEqual([{ ...withCho("here"), name: "3C", changed: 2 }]);
  expect(both.results.map(owners)).toEqual([["Bo=b"], ["Cho=here"]]);
  expect(totalOf(both.results)).toEqual({ right: 2, wrong: 1, unanswered: 0 });
  expect(both.lessons.map(({ data }) => data)).toEqual(["edited there", "edited here"]);
  expect(merge(both, there)).toEqual(both);
  expect(isBook({ ...BOOK_FORMAT, ...both })).toBe(true);
});

test("a pupil who comes back from a file has her old place in the register", () => {
  const withPupils = (ids: string) => {
    const pupils = [...ids].map((id) => ({ id, name: id }));
    return bookOf({ classes: [{ id: "c", name: "3B", changed: 1, pupils }] });
  };
  expect(merge(withPupils("bex"), withPupils("abcdey"))).toEqual(withPupils("abcdexy"));
});

test.each([
  ["no such class", '"classId":"c"', '"classId":"x"'],
  ["no such pupil", '"pupilId":"b"', '"pupilId":"x"'],
  ["marks that miss a symbol", '"r,w"', '"r"'],
  ["other marks", '"r,w"', '"r,?"'],
  ["a name that is no text", '"name":"3B"', '"name":3'],
  ["a time that no calendar has", '"at":1', '"at":8e15'],
  ["a missing table", '"lessons"', '"other"'],
])("a file with %s is refused", (_, whole, spoilt) => {
  const file = JSON.stringify({
    ...BOOK_FORMAT,
    ...bookOf({ results: [played("1", { Bo: "ก:r ข:w" })] }),
  });
  expect(isBook(JSON.parse(file))).toBe(true);
  expect(isBook(JSON.parse(file.replace(whole, spoilt)))).toBe(false);
});

test("a spreadsheet is given no formula", async () => {
  const csv = await toCsv([["=1+1", " @a", "-า", "＋1", 'A, "B"', 5, null]]).text();
  expect(csv).toBe(`"'=1+1","' @a","'-า","'＋1","A, ""B""",5,\r\n`);
});

test("a seat that was handed back leaves one row", () => {
  const before = toResult(given("g", { Bo: "ก:r", Mum: "ข:r" }), CLASS.pupils);
  const after = toResult(given("g", { Bo: "ก:r ข:r" }), CLASS.pupils);
  const { rows, dropped } = updated(before, after, [before.rows[1]?.key ?? ""]);
  expect([rows, dropped]).toEqual([after.rows, undefined]);
});
