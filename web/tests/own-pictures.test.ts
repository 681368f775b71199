import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { toBase64 } from "../src/base/base64";
import { DEFAULT_SETTINGS, type Role } from "../src/base/protocol";
import { clueInPlaceOf, shownCall, sightOf } from "../src/content/clue";
import { jpegOf, keepPictures } from "../src/content/own-pictures";
import { emojiOf, pictureOf } from "../src/content/picture";
import type { Chosen } from "../src/room/settings/chosen";
import { packLesson } from "../src/room/settings/lesson";
import { saveLesson } from "../src/stores/book/lessons";
import { packPictures, readPictures } from "../src/stores/pictures/files";
import { nameOf, picturesIn } from "../src/stores/pictures/names";
import { tidyPictures } from "../src/stores/pictures/tidy";
import { withoutOwnPictures } from "../src/teach/lessons/for-link";
import { search } from "../src/teach/words/pictures/catalogue";
import { withNamed } from "../src/teach/words/pictures/placing";
import type { Table } from "../src/teach/words/table";

vi.mock("../src/base/router", () => ({ siteUrl: (path: string) => path }));
vi.hoisted(() => {
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("navigator", { languages: [], language: "en" });
  vi.stubGlobal("document", { querySelector: () => null });
});

const jpeg = (text: string) => new TextEncoder().encode(text);
const kept = async (text: string) => {
  await keepPictures(new Map([[nameOf(jpeg(text)), jpeg(text)]]));
  return nameOf(jpeg(text));
};
const lessonOf = (words: Chosen["words"], task: Chosen["task"] = "listen"): Chosen => ({
  ...DEFAULT_SETTINGS,
  words,
  wordCount: words?.length ?? 0,
  task,
});

const tableOf = (roles: string, ...rows: string[]): Table => ({
  roles: roles.split(",") as Role[],
  rows: rows.map((row) => ({ cells: row.split("|"), isKept: true })),
  doubts: [],
});

function placed(tables: Table[], ...names: string[]) {
  const files = names.map((fileName, at) => ({ fileName, picture: `own:${at}` }));
  const { tables: after } = withNamed(tables, files);
  return after.flatMap(({ rows }) => rows.map(({ cells }) => cells.join("|")));
}

test.each([
  ["กระทง.JPG", 0],
  ["03_Float (2).png", 0],
  ["basket.jpeg", 0],
  ["กระทง - anything.webp", 0],
  ["น\u0e4d\u0e49\u0e32.jpg", 1],
  ["đèn lồng.jpg".normalize("NFD"), 2],
  ["den-long.jpg", 2],
])("%s finds its word", (name, at) => {
  const table = tableOf("word,meaning", "กระทง|float, basket", "น้ำ|water", "โคม|Đèn lồng");
  const rows = placed([table], name);
  expect([rows.length, rows.findIndex((row) => row.endsWith("|own:0"))]).toEqual([3, at]);
});

test("a name that fits two words, or none, gets a row of its own", () => {
  expect(placed([tableOf("word", "má", "mã")], "ma.jpg", "mã.jpg", "IMG_0042.jpg")).toEqual([
    "má|",
    "mã|own:1",
    "ma||own:0",
    "||own:2",
  ]);
  expect(placed([], "เทียน (candle).jpg", "moon.jpg", "ภาพหน้าจอ 2569-01-01.png")).toEqual([
    "เทียน|candle|own:0",
    "|moon|own:1",
    "||own:2",
  ]);
});

test("a picture goes to its own word's side of a row", () => {
  expect(placed([tableOf("word,word", "แมว|หมา")], "หมา.jpg")).toEqual(["แมว||หมา|own:0"]);
});

test.each(["ช้าง", "Elephant", "con voi", "voi", "eleph"])("ours are found by %s", (sought) => {
  expect(search(sought)[0]?.image).toBe("elephant");
});

test("a file carries the pictures that its packed lessons name, and only sound ones come in", async () => {
  const [one, two] = [await kept("one"), await kept("two")];
  const lacking = nameOf(jpeg("lacking"));
  const lesson = packLesson(lessonOf([one, lacking].map((picture) => ({ word: "ก", picture }))));
  expect(picturesIn([{ data: { lesson } }])).toEqual([one, lacking].sort());
  const packed = await packPictures([{ data: { lesson } }]);
  expect(packed).toEqual({ [one]: toBase64(jpeg("one")) });
  expect(readPictures({ ...packed, [two]: toBase64(jpeg("other")), x: "%", y: 1 })).toEqual({
    pictures: new Map([[one, jpeg("one")]]),
    damaged: 3,
  });
});

test("a link has the meanings, and is played by ear if that is all that is left", () => {
  const words = [
    { word: "โคม", meaning: "lantern", picture: "own:1" },
    { word: "แมว", picture: "🐈" },
  ];
  expect(withoutOwnPictures(lessonOf(words, "read"))).toEqual(
    lessonOf(
      [
        { word: "โคม", meaning: "lantern" },
        { word: "แมว", picture: "🐈" },
      ],
      "read",
    ),
  );
  expect(withoutOwnPictures(lessonOf([{ word: "โคม", picture: "own:1" }], "read")).task).toBe(
    "listen",
  );
});

test("her picture is a clue as ours is, and the meaning stands in where it is lacking", async () => {
  const here = { spoken: "โคม", meaning: "lantern", picture: await kept("lantern") };
  const lacking = { spoken: "พลุ", meaning: "fireworks", picture: nameOf(jpeg("elsewhere")) };
  await vi.waitFor(() => expect(pictureOf(lacking)).toBeUndefined());
  const choices = { cues: [] };
  expect(shownCall(here, choices).picture).toBe(here.picture);
  expect(shownCall(lacking, choices)).toEqual({ meant: { meaning: "fireworks" } });
  for (const cue of [here, lacking])
    expect(sightOf(cue, { ...choices, hasPictures: true })).toEqual({});
  const unmeant = { ...lacking, meaning: undefined, roman: "phlú" };
  expect(clueInPlaceOf(unmeant, choices).roman).toBe("phlú");
  expect(shownCall(unmeant, choices)).toEqual({ picture: lacking.picture });
  expect(emojiOf(here)).toBe("");
});

test("only an old picture that the book doesn't name is tidied away", async () => {
  const clock = vi.spyOn(Date, "now").mockReturnValue(1);
  const [named, unnamed] = [await kept("named"), await kept("unnamed")];
  clock.mockRestore();
  const fresh = await kept("fresh");
  const lesson = packLesson(lessonOf([{ word: "ก", picture: named }]));
  await saveLesson({ id: "a", version: 1, data: { lesson } });
  await tidyPictures();
  const left = await Promise.all([named, unnamed, fresh].map(jpegOf));
  expect(left.map(Boolean)).toEqual([true, false, true]);
});
