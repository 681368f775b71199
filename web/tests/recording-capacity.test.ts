import { expect, test } from "vitest";
import { VERSE_LINES } from "../src/content/verse-lines";
import type { Takes } from "../src/sound/recording";
import { fitsRoom } from "../src/stores/recordings/capacity";
import { scriptOf } from "../src/stores/recordings/script";

const linesOf = (phrases: readonly string[]) =>
  phrases.map((phrase) => ({ symbol: phrase, name: phrase, phrase }));
const lasting = (seconds: number) => new Uint8Array(44_100 * seconds);

test("verses stop where they and the numbers, recorded later, still make one upload", () => {
  const [verses, takes, take] = [linesOf(VERSE_LINES), new Map() as Takes, lasting(2.5)];
  for (const { phrase } of verses)
    if (fitsRoom("vi", new Map(takes).set(phrase, take), verses)) takes.set(phrase, take);
  expect(takes.size).toBeGreaterThan(100);
  expect(takes.size).toBeLessThan(verses.length);

  for (const { phrase } of scriptOf("vi")) takes.set(phrase, lasting(1.25));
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
