import { expect, test } from "vitest";

const english = import.meta.glob<object>("../src/**/strings/en.ts", {
  eager: true,
  import: "default",
});

test("no key is in two areas, where the last to load would win", () => {
  const keys = Object.values(english).flatMap(Object.keys);
  expect(keys.length).toBeGreaterThan(300);
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});
