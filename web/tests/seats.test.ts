import { beforeEach, describe, expect, test } from "vitest";
import { isName } from "../src/base/names";
import { load, remove, save, storedKeys } from "../src/base/storage";
import { saveRoom } from "../src/client/device/saved-rooms";
import { savedGames } from "../src/client/saved-games";
import { addToNote, browserId, browserSeats, forgetSeat, rememberSeat } from "../src/client/seats";

const blocked = {
  configurable: true,
  get() {
    throw new DOMException("Access is denied", "SecurityError");
  },
};
Object.defineProperties(globalThis, { localStorage: blocked, sessionStorage: blocked });

const seatIn = (code: string) => ({ code, token: `token of ${code}` });
const listed = () => savedGames().map(({ seat }) => seat.code);

beforeEach(() => storedKeys().forEach(remove));

test("blocked storage says so, and holds its values for as long as the page", () => {
  expect(save("name", "Nok")).toBe(false);
  expect([load("name", ""), browserId()]).toEqual(["Nok", browserId()]);
});

describe("saved games", () => {
  test("the last played is first, and a deleted game is left out", () => {
    const notes = {
      EARLY: { at: 1 },
      LATE: { at: 3 },
      DELETED: { at: 5, sameScreen: true, departure: "room:leave" },
      LEAVING: { at: 2, departure: "room:close" },
    } as const;
    for (const [code, note] of Object.entries(notes)) {
      rememberSeat(seatIn(code));
      addToNote(seatIn(code), note);
    }
    expect(listed()).toEqual(["LATE", "LEAVING", "EARLY"]);
  });

  test("a game on the device that has no note is listed under its players' names", () => {
    const seats = ["KEPT", "LOST"].map((code) => ({ ...seatIn(code), onDevice: true }));
    save("seats", seats);
    saveRoom("KEPT", { snapshot: "{}", name: "Nok, Lan", page: "" });
    expect(savedGames()).toEqual([{ seat: seats[0], name: "Nok, Lan", sameScreen: true }]);
  });

  test("at the limit a finished game makes way before an older one that is under way", () => {
    for (let number = 0; number < 51; number++) {
      rememberSeat(seatIn(`${number}`));
      addToNote(seatIn(`${number}`), { phase: number === 7 ? "over" : "calling" });
    }
    expect(browserSeats()).toHaveLength(50);
    expect([listed().includes("0"), listed().includes("7")]).toEqual([true, false]);
  });

  test("a forgotten seat leaves no note, even if one is written late", () => {
    const seat = seatIn("ROOM");
    rememberSeat(seat);
    addToNote(seat, { at: 1 });
    forgetSeat(seat);
    addToNote(seat, { at: 2 });
    expect(storedKeys()).toEqual(["seats"]);
  });
});

test.each([
  ["น้ำ".repeat(24), true],
  ["Đỗ Thị Ánh".normalize("NFD"), true],
  ["Nok ❤️", true],
  ["a".repeat(25), false],
  ["\u{1d159}", false],
  ["\ufe0f\u200b", false],
  ["\u0e48ก", false],
])("%j is a name: %s", (typed, expected) => expect(isName(typed)).toBe(expected));
