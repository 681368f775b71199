import { expect, test } from "vitest";
import { readVerses } from "../src/stores/verses/read";

const [A, B] = ["Công ty mở tiệc tất niên", "Sếp cười tươi rói, phát liền phần quà"];
const C = "Nhớ ngày họp mặt cuối năm";
const VERSES = [
  { symbol: "63", lines: [A, B] },
  { symbol: "5", lines: [C] },
];

test.each(
  Object.entries({
    "under its number": `63\n${A}\n${B}\n\n5\n${C}`,
    "a list": `63. ${A}\n${B}\n05) ${C}\n`,
    named: `Số 63:\r\n\r\n${A}\r\n\r\n${B}\r\n\r\n**Con 5** – ${C}`,
    "on one line": `- 63 - ${A} / ${B}\n- 5: ${C}`,
    "a sheet's cells": `63\t${A}\t${B}\n\t\t\n5\t${C}\t`,
    "two lines in a cell": `63\t"${A}\n${B}"\n5\t${C}`,
    CSV: `\ufeff63,${A},"${B}"\n"5","${C}",`,
    "CSV with no quotes": `63,${A},${B}\n5,${C}\0`,
    "a table": `| 63 | ${A} | ${B} |\n|---|---|---|\n| 5 | ${C} | |`,
    "a Mac's accents": `63\n${A}\n${B}\n５\n${C}`.normalize("NFD"),
    "with the number at its end": `63\n${A}\n${B}, là con sáu mươi ba!\n5\n${C}\nCon số 5`,
    "with the number as its last line": `63\n${A}\n${B}\nSáu mươi ba\n5 ${C}... con số năm`,
  }),
)("verses are read as pasted: %s", (_, text) => {
  expect(readVerses(text)).toEqual({ verses: VERSES, leftOut: [], problem: undefined });
});

test("a title is left out, and named", () => {
  const { verses, leftOut } = readVerses(`2027 vui quá\n63 ${A}\n${B}\n5 ${C}`);
  expect([verses, leftOut]).toEqual([VERSES, ["2027 vui quá"]]);
});

test.each([
  [`63\t${A}\t${B}\tCô Ba`, 1, "Cô Ba"],
  [`5\t${C}\n63\tNguyễn Thị Thu Hà\t${A}`, 2, "Nguyễn Thị Thu Hà"],
  [`1\t63\t${A}\t${B}`, 1, "63"],
  [`63,${A},"${B}",12/01/2027`, 1, "12/01/2027"],
  [`63\t"${A}\n${B}"\tđã duyệt`, 1, "đã duyệt"],
  [`Số\tCâu rao\tGhi chú\n63\t${A}\tnhớ hát thật chậm câu này`, 1, "Ghi chú"],
  [`STT,Số,Câu rao\n1,63,${A}`, 1, "STT"],
])("an extra column is named, and not sung: %#", (sheet, line, text) => {
  expect(readVerses(sheet).problem).toEqual({ fault: "extraColumn", line, text });
});

test.each([
  `Số\tCâu 1\tCâu 2\n63\t${A}\t${B}`,
  `63\t${A}\t${B}\tSáu mươi ba`,
  `63\t${A}\nỐi giời ơi`,
  `63 Ối giời ơi / ${A}`,
])("titles, a closing number and a short line are no extra column: %#", (text) => {
  expect(readVerses(text).problem).toBeUndefined();
});

test.each([
  [A, "noNumber", 1],
  [`1 ${A}\n\n91 ${B}`, "badNumber", 3],
  [`1 ${A}\n163: ${B}`, "badNumber", 2],
  [`1\t${A}\n#N/A\t${B}`, "badNumber", 2],
  [`1\n2 ${A}`, "empty", 1],
  [`1 ${A} ${B}`, "longLine", 1],
  [`1\n${`${A}\n`.repeat(7)}`, "manyLines", 1],
  [`24 Con hăm bốn đây rồi\n${A}`, "tells", 1],
  [`1 ${A}\n7 Ai có số 7 thì vui`, "tells", 2],
  [`1 ${A}\n`.repeat(271), "tooMany", 271],
])("a fault names its line: %#", (text, fault, line) => {
  expect(readVerses(text).problem).toEqual({ fault, line });
});
