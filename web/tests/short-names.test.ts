import { expect, test } from "vitest";
import { listFor, nameCode } from "../src/stores/book/listed-names";
import { shortNames } from "../src/stores/book/short-names";

const pupils = (names: string) => names.split("|").map((name) => ({ id: name, name }));

test.each([
  ["Nok|Ann Lee|Lee, Bo|J. Mark Smith", "Nok|Ann|Bo|Mark"],
  ["สมชาย ใจดี|สมชาย รักไทย|สมศรี มีสุข (ต้น)|น้อง พลอย", "สมชาย จ.|สมชาย ร.|ต้น|พลอย"],
  ["Nguyễn Thị Thúy|Lê Thuý|Tran Van Bao|Lan Nguyễn", "Thúy N.|Thuý L.|Bao|Lan"],
  ["Phạm Minh Anh|Minh Anh Vu|Lê Anh|Nguyễn H. T. Phương Thảo", "Minh Anh P.|Minh Anh V.|Anh|Thảo"],
  ["Nguyễn Văn An|Nguyễn Thị An", "An N. V.|An N. T."],
  ["Ann Lee|Ann Lloyd|Ann|Ann 2", "Ann Le.|Ann Ll.|Ann|Ann 2"],
  ["Mary Jane Watson|Mary Brown|=Eve|7", "Mary W.|Mary B.|=Eve|7"],
])("%s are listed as %s", (names, short) => {
  expect(shortNames(pupils(names)).join("|")).toBe(short);
});

test("a name in a homework never passes to another pupil", () => {
  const first = listFor({ id: "h" }, pupils("Nok Srisuk"));
  const homework = { id: "h", listed: first.listed };
  const later = listFor(homework, pupils("Nok Boonmee|Nok"));
  expect([first.names, later.names]).toEqual([["Nok"], ["Nok B.", "Nok 2"]]);
  expect(later.listed[nameCode(homework, "nok")]).toBe("Nok Srisuk");
});
