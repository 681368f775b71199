import { expect, test } from "vitest";
import type { TextPiece } from "../src/base/protocol";
import { pagesOf, sentenceAround, sentencesOf } from "../src/learn/read/passages";
import { LONGEST_TEXT } from "../src/stores/progress/validate";

const lineOf = (text: string): TextPiece[] =>
  text.split("|").map((one) => ({ text: one, kind: /[ก-ฮ]/.test(one) ? "word" : "other" }));

test.each([
  ["กิน ข้าว", ["กิน ข้าว"]],
  ["กิน ข้าว ที่บ้าน", ["กิน ข้าว ", "ที่บ้าน"]],
  ["กินข้าว\nก ที่บ้าน", ["กินข้าว\n", "ก ที่บ้าน"]],
  ["กกกกกกกกก😀ข", ["กกกกกกกกก", "😀ข"]],
])("%j is cut into pages, and nothing is dropped", (text, pages) => {
  expect(pagesOf(text, 10)).toEqual(pages);
});

test("a word's sentence is its own part of a long line", () => {
  const first = "วันนี้|อากาศ|ร้อน|มาก|ฉัน|จึง|ไป|ซื้อ|น้ำแข็ง|ที่|ตลาด";
  const line = lineOf(`${first}| |กาแฟ|เย็น| |อร่อย`);
  expect(sentenceAround(line, 1)).toBe(first.replaceAll("|", ""));
  expect(sentenceAround(line, 12)).toBe("กาแฟเย็น อร่อย");
  expect(sentenceAround(lineOf("“|กาแฟ|”"), 1)).toBe("");
});

test("a line with no spaces still gives sentences that can be stored", () => {
  const line = lineOf("กาแฟ|".repeat(500) + "x".repeat(300));
  expect(sentencesOf(line).flat()).toEqual(line);
  for (const at of line.keys()) expect(sentenceAround(line, at).length).toBeLessThan(LONGEST_TEXT);
});
