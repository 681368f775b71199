import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../src/base/protocol";
import { type Chosen, withVariant } from "../src/room/settings/chosen";
import { packLesson, unpackLesson } from "../src/room/settings/lesson";

const WORDS = [{ word: "con vịt", meaning: "เป็ด 🦆 ???>>>" }];
const LESSON: Chosen = { ...DEFAULT_SETTINGS, size: 3, words: WORDS, wordCount: 1, language: "vi" };

const linkOf = (json: string) => `1.${btoa(json)}`;

test("a link gives back its settings, words and language, in characters safe for a URL", () => {
  const packed = packLesson(LESSON);
  expect(packed).toMatch(/^1\.[\w-]+$/);
  expect(unpackLesson(packed)).toEqual(LESSON);
});

test("a link leaves out what belongs to one game", () => {
  expect(packLesson({ ...DEFAULT_SETTINGS, sameScreen: true, focus: ["ก"] })).toBe("1.e30");
});

test("a link from before lists had a language still means what it did", () => {
  expect(unpackLesson(linkOf('{"size":3,"words":[{"word":"ba"}]}'))).toMatchObject({
    variant: "thai",
    mode: "consonants",
    obsolete: false,
    hints: true,
    calling: "rotating",
    hostPlays: true,
    sound: "everyone",
    chat: true,
    interval: 5,
    byEar: false,
    size: 3,
    goal: "line",
    words: [{ word: "ba" }],
    wordCount: 1,
    language: "auto",
  });
});

test.each([
  ["is cut short", packLesson(LESSON).slice(0, -9)],
  ["is newer", "2.e30"],
  ["is empty", ""],
  ["has an unknown setting", linkOf('{"colour":"red"}')],
  ["has a setting of the wrong type", linkOf('{"size":"3"}')],
  ["has a word that is not text", linkOf('{"words":[{"word":1}]}')],
  ["is for another game", linkOf('{"variant":"loto"}')],
])("a link that %s is refused", (_, packed) => {
  expect(unpackLesson(packed)).toBeNull();
});

test("changing the game drops only the settings that the new one refuses", () => {
  const loto = withVariant({ ...LESSON, byEar: true }, "loto");
  expect(loto).toEqual({ ...LESSON, variant: "loto", calling: "host" });
  expect(withVariant({ ...loto, autoMark: true }, "thai")).toEqual(LESSON);
});
