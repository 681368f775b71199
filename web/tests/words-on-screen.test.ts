import { expect, test } from "vitest";
import { beginningOf } from "../src/content/beginning";
import { fitLines, safePieces } from "../src/content/fit-lines";

const widthOf = (text: string) => 0.6 * text.replace(/\p{M}/gu, "").length;
const SQUARE = { aspect: 1 };

test("a long word takes even lines, cut only between its pieces", () => {
  expect(fitLines(["คอม", "พิว", "เตอร์"], widthOf, SQUARE)).toEqual(["คอมพิว", "เตอร์"]);
  expect(fitLines(["กรุง", "เทพ", "มหา", "นคร"], widthOf, SQUARE)).toEqual(["กรุงเทพ", "มหานคร"]);
});

test("a word stays whole if it is short, has no sure cut, or has a wide box", () => {
  expect(fitLines(["มะ", "ลิ"], widthOf, SQUARE)).toEqual(["มะลิ"]);
  expect(fitLines(["พฤศจิกายน"], widthOf, SQUARE)).toEqual(["พฤศจิกายน"]);
  expect(fitLines(["คอม", "พิว", "เตอร์"], widthOf, { aspect: 4 })).toEqual(["คอมพิวเตอร์"]);
  expect(fitLines([""], widthOf, SQUARE)).toEqual([""]);
});

test("text that is already as large as wanted is not broken", () => {
  const pieces = ["noodle ", "soup"];
  expect(fitLines(pieces, widthOf, SQUARE)).toEqual(pieces);
  expect(fitLines(pieces, widthOf, { aspect: 1, largest: 0.1 })).toEqual(["noodle soup"]);
});

test("without a reading, text is cut only where no syllable can go on", () => {
  expect(safePieces("คอมพิวเตอร์")).toEqual(["คอมพิว", "เตอร์"]);
  expect(safePieces("เคราะห์")).toEqual(["เคราะห์"]);
  expect(safePieces("เเมว")).toEqual(["เเมว"]);
  expect(safePieces("เด็ก ๆ เล่น")).toEqual(["เด็ก ๆ ", "เล่น"]);
  expect(safePieces("má-lí đẹp")).toEqual(["má-", "lí ", "đẹp"]);
});

test("a word's beginning is just long enough to tell it from the others", () => {
  const words = ["con gà", "con gấu", "cá", "cá voi", "เพลา", "เสมา", "น้ำแข็ง"];
  expect(words.map((word) => beginningOf(word, words))).toEqual([
    "con gà",
    "con gấ…",
    "cá",
    "cá v…",
    "เพ…",
    "เส…",
    "น้ำ…",
  ]);
});
