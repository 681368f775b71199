import { expect, test } from "vitest";
import { VERSE_LINE_SECONDS } from "../src/base/protocol";
import { RATE, renderLoop } from "../src/sound/beat/loop";

const decibels = (samples: Float32Array) =>
  10 * Math.log10(samples.reduce((sum, height) => sum + height ** 2, 0) / samples.length);

/** How often the sound jumps by 3 dB within a fiftieth of a second. */
function strokes(samples: Float32Array): number {
  const size = RATE / 50;
  const levels = Array.from({ length: samples.length / size }, (_, at) =>
    decibels(samples.subarray(at * size, (at + 1) * size)),
  );
  return levels.filter((level, at) => level > (levels.at(at - 1) as number) + 3).length;
}

test.each(["easy", "tight"] as const)("the %s loop lasts two lines, and never clips", (feel) => {
  const samples = renderLoop(feel);
  expect(samples.length / RATE).toBeCloseTo(2 * VERSE_LINE_SECONDS);
  expect(decibels(samples)).toBeCloseTo(-21, 1);
  expect(samples.reduce((peak, height) => Math.max(peak, Math.abs(height)))).toBeLessThan(0.8);
  expect(Math.abs((samples[0] as number) - (samples.at(-1) as number))).toBeLessThan(0.02);
});

test("the tight loop has more strokes", () => {
  expect(strokes(renderLoop("tight"))).toBeGreaterThan(strokes(renderLoop("easy")));
});
