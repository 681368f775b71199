import { beforeEach, expect, test, vi } from "vitest";
import { DEFAULT_SETTINGS, type DeckPreview } from "../src/base/protocol";
import type { Chosen } from "../src/room/settings/chosen";
import { tooLong } from "../src/teach/lessons/chooser/long-words";
import { type Draft, sourceOf } from "../src/teach/lessons/chooser/source";
import { tasksFor } from "../src/teach/lessons/chooser/tasks";

const listOf = (...words: Chosen["words"] & {}): Draft => ({ words, wordCount: words.length });
const HERS = { ...listOf({ word: "แมว", meaning: "cat" }), language: "th" } satisfies Draft;
const stored = new Map<string, string>();

/** The drafts of a page that has just loaded. */
function loadPage() {
  vi.resetModules();
  return import("../src/teach/lessons/chooser/drafts");
}

beforeEach(() => {
  stored.clear();
  const localStorage = { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) };
  vi.stubGlobal("localStorage", localStorage);
  vi.stubGlobal("addEventListener", () => {});
});

test("each source replaces the last, and comes back as it was left", async () => {
  const { recall, withDraft, withEdit } = await loadPage();
  const drafts = {
    syllables: { syllables: { initials: ["ม"], vowels: ["-ื"], finals: [""], marks: ["-้"] } },
    tones: { tones: ["ขาว"] },
    topic: { topic: "food" },
    words: HERS,
    letters: { letters: ["ก", "ข", "ค"] },
    mode: { mode: "vowels" },
  } satisfies Record<string, Draft>;
  const sources = Object.keys(drafts) as (keyof typeof drafts)[];
  let settings: Chosen = { ...DEFAULT_SETTINGS, size: 4 };
  for (const source of sources) settings = withEdit(settings, source, drafts[source]);
  for (const source of sources) {
    settings = withDraft(settings, recall(source) ?? {});
    expect(sourceOf(settings)).toBe(source);
    expect(settings).toMatchObject({ ...drafts[source], size: 4 });
  }
});

test("her own list outlasts the page, and a list from somebody's link doesn't replace it", async () => {
  (await loadPage()).withEdit(DEFAULT_SETTINGS, "words", HERS);
  const visit = await loadPage();
  const linked = listOf({ word: "หมา" });
  visit.withDraft({ ...DEFAULT_SETTINGS, ...linked }, { topic: "food" });
  expect(visit.recall("words")).toMatchObject(linked);
  expect((await loadPage()).recall("words")).toEqual(HERS);
});

test("a damaged draft gives way to the ready start", async () => {
  const value = { tones: { tones: "ปา" }, words: { words: [null] } };
  stored.set("thaibingo.lessonDrafts", JSON.stringify({ version: 1, value }));
  const { recall } = await loadPage();
  expect(recall("tones")?.tones).toContain("กา");
  expect(recall("words")).toBeUndefined();
});

test("a task is dropped where it can't work, and is back where it can", async () => {
  const { withDraft } = await loadPage();
  const reading: Chosen = { ...DEFAULT_SETTINGS, topic: "food", task: "read" };
  const tones = withDraft(reading, { tones: ["ปา"] });
  expect(tones.task).toBe("listen");
  expect(withDraft(tones, HERS).task).toBe("read");
});

test.each<[Draft, number]>([
  [{ mode: "consonants" }, 3],
  [{ mode: "mixed" }, 1],
  [{ letters: ["ก", "๑"] }, 3],
  [{ letters: ["ก", "-า"] }, 1],
  [HERS, 3],
  [listOf({ word: "แมว", meaning: "cat" }, { word: "หมา" }), 1],
])("%j has %i tasks", (draft, count) => {
  expect(tasksFor({ ...DEFAULT_SETTINGS, ...draft })).toHaveLength(count);
});

test("long words suggest the largest board that they fit", () => {
  const entries = (...words: string[]): DeckPreview["symbols"] =>
    words.map((cut) => [cut.replaceAll("|", ""), { spoken: "", pieces: cut.split("|") }]);
  expect(tooLong(entries("แมว", "โรง|เรียน", "con mèo"), 5).words).toEqual([]);
  const bangkok = entries("แมว", "กรุง|เทพ|มหา|นคร");
  expect(tooLong(bangkok, 5)).toEqual({ words: ["กรุงเทพมหานคร"], better: 4 });
  expect(tooLong(bangkok, 4).words).toEqual([]);
  expect(tooLong(entries("กรุงเทพมหานคร"), 5).better).toBe(3);
});
