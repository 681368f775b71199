import { expect, test } from "vitest";
import { needsDictionary } from "../src/client/device/commands";

const create = (settings: object) =>
  needsDictionary({ step: [0, "room:create", JSON.stringify({ name: "มานี", settings })] });

test("a game fetches the dictionary only for Thai words of its own", () => {
  expect(create({ letters: ["ก", "ข"] })).toBe(false);
  expect(create({ topic: "food", words: [] })).toBe(false);
  expect(create({ words: [{ word: "แมว" }] })).toBe(true);
  expect(needsDictionary({ open: ["ABCD", '{"words":[{"word":"mèo"}]}'] })).toBe(false);
  expect(needsDictionary({ open: ["ABCD", '{"words":[{"word":"แมว"}]}'] })).toBe(true);
});

test("reading always fetches it", () => {
  expect(needsDictionary({ lookUp: ["text", '{"text":"25"}'] })).toBe(true);
  expect(needsDictionary({ words: ["table", "แมว", false] })).toBe(true);
  expect(needsDictionary({ lookUp: ["deck", '{"settings":{}}'] })).toBe(false);
});
