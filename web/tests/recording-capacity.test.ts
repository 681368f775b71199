import { expect, test } from "vitest";
import { VERSE_LINES } from "../src/content/verse-lines";
import type { Takes } from "../src/sound/recording";
import { fitsRoom, linesThatFit } from "../src/stores/recordings/capacity";
import { scriptOf } from "../src/stores/recordings/script";

const linesOf = (phrases: readonly string[]) =>
  phrases.map((phrase) => ({ symbol: phrase, name: phrase, phrase }));
const lasting = (seconds: number) => new Uint8Array(44_100 * seconds);

test.each([2.5, 5])("every verse line that is asked for is kept, at %d s each", (seconds) => {
  const [verses, takes, take] = [linesOf(VERSE_LINES), new Map() as Takes, lasting(seconds)];
  const next = () => linesThatFit("vi", takes, verses).find(({ phrase }) => !takes.has(phrase));
  for (let line = next(); line; line = next())
    expect(fitsRoom("vi", takes.set(line.phrase, take), verses)).toBe(true);
  expect(takes.size * seconds).toBeGreaterThan(225);
  expect(takes.size).toBeLessThan(verses.length);
  expect(linesThatFit("vi", takes, scriptOf("vi"))).toEqual(scriptOf("vi"));

  for (const { phrase } of scriptOf("vi")) takes.set(phrase, lasting(1.5));
  expect(fitsRoom("vi", takes, verses)).toBe(true);
  const clips = [...takes].map(([phrase, wav]) => [
    phrase,
    "A".repeat(Math.ceil(wav.length / 3) * 4),
  ]);
  expect(new Blob([JSON.stringify(clips)]).size).toBeLessThan(24_000_000);
});

test("a lesson has 600 clips at most, and the takes of other lessons don't count", () => {
  const words = linesOf(Array.from({ length: 601 }, (_, at) => `คำ ${at}`));
  const takes: Takes = new Map(words.map(({ phrase }) => [phrase, new Uint8Array(100)]));
  expect(fitsRoom("th", takes, words)).toBe(false);
  expect(fitsRoom("th", takes, words.slice(1))).toBe(true);
});

test("verses count against the numbers too, since a room gets both", () => {
  const takes: Takes = new Map(VERSE_LINES.slice(0, 100).map((line) => [line, lasting(3)]));
  expect(fitsRoom("vi", takes, scriptOf("vi"))).toBe(false);
});
