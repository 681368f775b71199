import { expect, test } from "vitest";
import { fullNames, keptNames, newcomers } from "../src/teach/book/roster/names";

const roster = (chosen: number[], isApart = false) => ({
  ...{ sheets: [], sheet: "", isApart, isUnsure: false },
  columns: [0, 1, 2].map((at) => ({
    heading: "",
    isName: chosen.includes(at),
    isNickname: at === 2,
  })),
  rows: [
    { cells: ["Ann", "Lee", "Annie"], isKept: true },
    { cells: ["Bo", "Li", ""], isKept: true },
    { cells: ["Total", "", ""], isKept: false },
  ],
});

test("a name is the chosen columns, or the nickname where there is one", () => {
  expect(keptNames(roster([0, 1]))).toEqual(["Ann Lee", "Bo Li"]);
  expect(keptNames(roster([0, 1, 2]))).toEqual(["Annie", "Bo Li"]);
  expect(keptNames(roster([0, 1], true))).toEqual(["Ann", "Lee", "Bo", "Li"]);
  expect(keptNames(roster([]))).toEqual([]);
});

test("a pupil who goes by a nickname keeps her full name", () => {
  expect(fullNames(roster([0, 1, 2]))).toEqual(["Ann Lee", "Bo Li"]);
  expect(fullNames(roster([0, 1], true))).toEqual(keptNames(roster([0, 1], true)));
  expect(newcomers(["Annie", "Bo Li"], ["annie"]).places).toEqual([1]);
});

test("a name that is spelled another way adds nobody", () => {
  expect(newcomers(["Thuý", "เเพร"], ["Thúy", "แพร"]).names).toEqual([]);
});

test("twins get a number that nobody else has", () => {
  expect(newcomers(["Ann", "ann", "Ann 2"])).toMatchObject({
    names: ["Ann", "ann 3", "Ann 2"],
    twins: ["ann 3"],
  });
});

test("a long name loses its middle names first, and one long word is refused", () => {
  const long = ["Nguyễn Hoàng Thị Phương Thảo", "Alexandria Montgomery-Fitzgerald", "x".repeat(25)];
  const cut = ["Nguyễn H. T. Phương Thảo", "Alexandria M."];
  expect(newcomers(long)).toMatchObject({ names: cut, cut, refused: [long[2]] });
});

test("pasting the whole list again adds only the newcomer", () => {
  const list = ["Ann", "Ann", "Alexandria Montgomery-Fitzgerald"];
  const { names } = newcomers(list);
  expect(newcomers([...list, "Bo"], names)).toMatchObject({ names: ["Bo"], known: names });
});
