import { expect, test } from "vitest";
import groups from "../../tests/support/same-names.json";
import { nameKey } from "../src/base/names";

test("names have one key if they look the same, and only then", () => {
  const keys = groups.map((group) => [...new Set(group.map(nameKey))]);
  expect(keys.filter((each) => each.length > 1)).toEqual([]);
  expect(new Set(keys.flat()).size).toBe(groups.length);
});

test("a key is its own key, since the book stores keys as aliases", () => {
  const keys = groups.flat().map(nameKey);
  expect(keys.map(nameKey)).toEqual(keys);
});
