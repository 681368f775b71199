import { expect, test } from "vitest";
import { readNames } from "../src/teach/book/pasted-names";

const THREE = ["Ann", "Bo Li", "Cho"];

test.each([
  ["lines", "Ann\r\n\r\n  Bo   Li \nCho\n", THREE],
  ["a sentence", "Ann, Bo Li and Cho", THREE],
  ["a row of a sheet", "Ann\tBo Li\tCho", THREE],
  ["a numbered list", "1. Ann\n2) Bo Li\n3 - Cho", THREE],
  ["numbers on one line", "1. Ann 2. Bo Li 3. Cho", THREE],
  ["bullets under a heading", "Names:\n• Ann\n- Bo Li\n* Cho", THREE],
  ["addresses", '"Ann" <ann@example.org>; Bo Li <bo@example.org>; Cho <c@example.org>', THREE],
  ["a register", "Lee, Ann\nLi, Bo\nKim, Cho", ["Lee Ann", "Li Bo", "Kim Cho"]],
  [
    "columns without headings",
    "1\tAnn\tLee\tF\t3/4/2019\ta@example.org\n2\tVăn\tNam\tM\t5/6/2019\t",
    ["Ann Lee", "Văn Nam"],
  ],
  [
    "a CSV with other columns",
    'ID,Student name,Parent,Notes\n7,"Lee, Ann",May Lee,"late, often"\n8,Bo Li,Jo Li,',
    ["Lee Ann", "Bo Li"],
  ],
  [
    "a Thai register, by nickname where there is one",
    "โรงเรียนบ้านนา ป.1/2\nเลขที่\tเลขประจำตัว\tชื่อ - สกุล\t\tชื่อเล่น\n" +
      "๑\t4501\tเด็กชายสมชาย\tใจดี\tต้น\n๒\t4502\tด.ญ. มาลี\tมีสุข\t",
    ["ต้น", "มาลี มีสุข"],
  ],
  ["Thai titles", "ด.ช.ปิติ ดีใจ\nนาย มานะ รักเรียน\nนายิกา", ["ปิติ ดีใจ", "มานะ รักเรียน", "นายิกา"]],
  ["Thai names between spaces", "มะลิ ต้น ฝน", ["มะลิ", "ต้น", "ฝน"]],
  ["one Thai full name", "เด็กหญิง มาลี มีสุข", ["มาลี มีสุข"]],
  [
    "a Vietnamese register",
    "STT\tHọ và tên\tGiới tính\n1\tTrần Văn Nam\tNam\n2\tLê Thị Hoa\tNữ",
    ["Trần Văn Nam", "Lê Thị Hoa"],
  ],
  ["nothing", " \n,\n12\n", []],
])("%s", (_, text, names) => {
  expect(readNames(text)).toMatchObject({ names, refused: [] });
});

test("twins get a number that nobody else has", () => {
  expect(readNames("Ann\nann\nAnn 2")).toMatchObject({
    names: ["Ann", "ann 3", "Ann 2"],
    twins: ["ann 3"],
  });
});

test("a long name loses its middle names first, and one long word is refused", () => {
  const long = ["Nguyễn Hoàng Thị Phương Thảo", "Alexandria Montgomery-Fitzgerald", "x".repeat(25)];
  const cut = ["Nguyễn H. T. Phương Thảo", "Alexandria M."];
  expect(readNames(long.join("\n"))).toMatchObject({ names: cut, cut, refused: [long[2]] });
});

test("pasting the whole list again adds only the newcomer", () => {
  const list = "Ann\nAnn\nAlexandria Montgomery-Fitzgerald";
  const { names } = readNames(list);
  expect(readNames(`${list}\nBo`, names)).toMatchObject({ names: ["Bo"], known: names });
});
