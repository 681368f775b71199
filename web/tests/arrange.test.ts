import { expect, test } from "vitest";
import { arrange, GAP, HEAD, type Shape } from "../src/room/board/arrange";

const SQUARE: Shape = [1, 1];
const WORDS: Shape = [1, 1.3];
const CARD: Shape = [1 / 1.1, 1.05];

test("a lone board is whole however little room there is, and as wide as its shape allows", () => {
  const space = { width: 344, height: 200 };
  expect(arrange(space, 1, SQUARE, false)).toEqual({ width: 200, height: 200, head: "none" });
  expect(arrange(space, 1, WORDS, false)).toEqual({ width: 260, height: 200, head: "none" });
});

test("on a tablet, wrapping leaves every board whole", () => {
  for (let width = 560; width <= 1400; width += 37)
    for (let height = 480; height <= 1100; height += 41)
      for (const shape of [SQUARE, WORDS, CARD])
        for (const count of [2, 3, 4]) {
          const board = arrange({ width, height }, count, shape, true);
          const across = board.width + (board.head === "beside" ? HEAD.beside : 0) + GAP;
          const down = board.height + (board.head === "above" ? HEAD.above : 0) + GAP;
          const rows = Math.ceil(count / Math.floor((width + GAP) / across));
          expect(rows * down - GAP, `${count} in ${width}×${height}`).toBeLessThanOrEqual(height);
        }
});

test("names move beside the boards where height is short", () => {
  expect(arrange({ width: 670, height: 700 }, 4, SQUARE, true).head).toBe("above");
  expect(arrange({ width: 632, height: 492 }, 4, SQUARE, true)).toEqual({
    width: 243,
    height: 243,
    head: "beside",
  });
});

test("a phone scrolls through several cards, with one whole and the top of the next in sight", () => {
  const { width, height } = arrange({ width: 344, height: 360 }, 3, CARD, false);
  expect(width).toBe(344);
  expect(height).toBeLessThan(360 - 2 * GAP);
});
