import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../src/base/protocol";
import { type Chosen, CLASS_SETTINGS, toSend } from "../src/room/settings/chosen";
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

test("a class's link to chosen letters, as the last release wrote it, opens unchanged", () => {
  const packed =
    "1.eyJjYWxsaW5nIjoiaG9zdCIsImhvc3RQbGF5cyI6ZmFsc2UsInNvdW5kIjoic2NyZWVuIiwiY2hhdCI6ZmFsc2UsInNpemUiOjMsImxldHRlcnMiOlsi4LiBIiwi4LiIIiwi4LiOIiwi4LiPIiwi4LiUIiwi4LiVIiwi4LiaIiwi4LibIiwi4LitIl0sIndvcmRzIjpbXX0";
  const letters = [..."กจฎฏดตบปอ"];
  expect(unpackLesson(packed)).toEqual({ ...CLASS_SETTINGS, size: 3, letters, words: [] });
});

test.each<Partial<Chosen>>([
  { syllables: { initials: ["ก", "กร"], vowels: ["เ-ีย"], finals: ["", "น"], marks: ["-่"] } },
  { tones: ["ปา", "มา"] },
  { topic: "food", task: "read" },
])("a link carries %j", (chosen) => {
  const lesson = { ...DEFAULT_SETTINGS, ...chosen };
  expect(unpackLesson(packLesson(lesson))).toEqual(lesson);
});

test("every lesson is sent to fit its board, so no link needs to say so", () => {
  expect(packLesson({ ...DEFAULT_SETTINGS, fit: true, words: [] })).toBe("1.e30");
  expect(toSend(DEFAULT_SETTINGS).fit).toBe(true);
});

test.each([
  ["has an unknown topic", linkOf('{"topic":"planets"}')],
  ["has syllables with no vowels", linkOf('{"syllables":{"initials":[]}}')],
  ["has a tone that is not text", linkOf('{"tones":[null]}')],
  ["has a meaning that is not text", linkOf('{"words":[{"word":"a","meaning":{}}]}')],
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
