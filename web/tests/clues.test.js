/** The rule for clues, over the real decks: the engine runs here as it does on a device. */
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { describe, expect, test, vi } from "vitest";

const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
python.mountNodeFS("/home/pyodide/thaibingo", join(import.meta.dirname, "../../thaibingo"));
const lookUp = python.runPython("from thaibingo.room.on_device import look_up; look_up");

vi.mock("../src/sound/speech", () => ({}));
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", {
  baseURI: "http://localhost/",
  documentElement: { dataset: {} },
  querySelector: () => null,
});
vi.stubGlobal("navigator", { languages: [], language: "en" });
vi.stubGlobal("location", new URL("http://localhost/"));

const { language } = await import("../src/base/i18n");
const { clueInPlaceOf, hintFor, isEmpty, shownCall } = await import("../src/content/clue");
const { LETTERS } = await import("../src/content/letters");
const { meaningOf } = await import("../src/content/meaning");
const { LESSONS } = await import("../src/learn/path/lessons");
const { WORDS } = await import("../src/learn/path/words");
const { SHELVES } = await import("../src/teach/lessons/ready");
const { choicesOf, classClue, meaningOfCall } = await import("../src/variants/thai/clues");

const list = (language, ...rows) => ({
  language,
  words: rows.map(([word, meaning, more]) => ({ word, ...(meaning && { meaning }), ...more })),
});

const SETTINGS = [
  { letters: LETTERS.map(({ glyph }) => glyph) },
  { tones: ["ขา", "กา", "มา", "ปลา"] },
  { syllables: { initials: ["ก", "ข", "ม"], vowels: ["-า", "-ี"], marks: ["", "-่", "-้"] } },
  ...Object.values(SHELVES).flatMap((shelf) => shelf().map(({ settings }) => settings)),
  list(
    "th",
    ["แมว", "ลูกแมว, cat"],
    ["ขาว"],
    ["ข้าว"],
    ["หญ้า", "grass"],
    ["ย่า", "ย่า", { picture: "👵" }],
  ),
  list(
    "vi",
    ["mèo", "cat", { roman: "meo" }],
    ["phở", "Pho"],
    ["chó"],
    ["gà", "", { picture: "🐔" }],
  ),
  list("en", ["taxi", "xe taxi"], ["cat", "แมว"], ["dog"], ["an", "bàn"]),
];

const lessons = SETTINGS.map(({ wordCount: _, ...settings }) => {
  const { deck, symbols } = JSON.parse(lookUp("deck", JSON.stringify({ settings })));
  const pool = symbols.map(([symbol]) => symbol);
  const glossary = deck === "letters" ? [] : symbols;
  const view = {
    deck,
    pool,
    glossary,
    paper: null,
    settings: { hostPlays: true },
    you: { boards: [] },
  };
  return { view, calls: symbols };
});
// The path has no deck: a board holds some of a lesson's words.
for (const { words } of LESSONS) {
  const calls = words.map((word) => [word, WORDS.get(word).cue]);
  lessons.push({ view: { ...lessons[0].view, deck: "path", pool: words, glossary: calls }, calls });
}

const bare = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
const textOf = ({ meant, roman, beginning }) => [meaningOf(meant), roman, beginning].join(" ");
const hasToneMark = (roman = "") => /[\u0300\u0301\u0302\u030c]/.test(roman.normalize("NFD"));

function showsTheCell(clue, symbol, { deck }) {
  if (deck === "letters") return /[ก-๛]/.test(textOf(clue));
  if (/[ก-๛]/.test(symbol)) return textOf(clue).includes(symbol);
  return bare(textOf(clue)).split(/\W+/).includes(bare(symbol));
}

function eachCall(check) {
  for (const { view, calls } of lessons)
    for (const [symbol, cue] of calls) check(view, symbol, cue);
}

test("every kind of deck is tried", () => {
  const decks = new Set(lessons.map(({ view }) => view.deck));
  expect([...decks].sort()).toEqual(["letters", "path", "syllables", "tones", "topic", "words"]);
});

describe.each(["en", "th", "vi"])("on the page in %s", (page) => {
  const inLanguage = (check) => () => {
    language.value = page;
    eachCall(check);
  };

  test(
    "a clue that doesn't count as help never shows its cell, in any task",
    inLanguage((view, symbol, cue) => {
      const choices = choicesOf(view);
      const clues = [hintFor, clueInPlaceOf, shownCall].map((clueOf) => clueOf(cue, choices));
      clues.push(classClue(view, cue), meaningOfCall(view, { ...cue, needsMeaning: true }) ?? {});
      expect(clues[0].isAnswer).toBeUndefined();
      for (const clue of clues.filter(({ isAnswer }) => !isAnswer))
        expect(showsTheCell(clue, symbol, view), `${symbol}: ${textOf(clue)}`).toBe(false);
    }),
  );

  test(
    "where the tone is what is asked, only a clue that counts as help writes it",
    inLanguage((view, symbol, cue) => {
      const twins = view.glossary.filter(
        ([, { roman }]) => roman && bare(roman) === bare(cue.roman ?? ""),
      );
      const isAsked = new Set(twins.map(([, { phonemes }]) => phonemes)).size > 1;
      if (view.deck !== "tones" && !isAsked) return;
      for (const clue of [clueInPlaceOf(cue, choicesOf(view)), classClue(view, cue)])
        if (!clue.isAnswer)
          expect([symbol, hasToneMark(clue.roman), clue.hidesTone]).toEqual([symbol, false, true]);
    }),
  );

  test(
    "a class on paper is shown neither the picture that may be in its cell, nor its name",
    inLanguage((view, symbol, cue) => {
      if (!cue.image && !cue.picture) return;
      const { picture, meant } = classClue({ ...view, paper: { count: 30 } }, cue);
      expect([symbol, picture, meant]).toEqual([symbol, undefined, undefined]);
    }),
  );

  test(
    "somebody who can't hear is always given something, and in ready-made lessons but tones it is no answer",
    inLanguage((view, symbol, cue) => {
      const clue = clueInPlaceOf(cue, choicesOf(view));
      expect([symbol, isEmpty(clue)]).toEqual([symbol, false]);
      if (view.deck === "tones") expect(clue).toEqual({ roman: cue.roman, isAnswer: true });
      if (view.deck === "letters" || view.deck === "topic") expect(clue.isAnswer).toBeUndefined();
    }),
  );
});
