import { openDB } from "idb";
import { beforeEach, expect, test } from "vitest";
import type { NewResult, Pupil } from "../src/stores/book/records";
import { type Stranger, strangersToAskAbout } from "../src/stores/book/results";
import { dropWrites, FakeServer, newBrowser, openTab, type Tab } from "./fake-school";

let server: FakeServer;
beforeEach(() => {
  server = new FakeServer();
  newBrowser(server, { isHost: true });
});

const gameOf = (classId: string, id: string, names: string[]): NewResult => ({
  ...{ id, classId, kind: "game", lessonName: "Letters", at: 1, language: "th", deck: "letters" },
  players: names.map((name) => ({
    ...{ name, mistakes: [] },
    tallies: [["ก", { right: 1, wrong: 0, unanswered: 0 }]],
  })),
});

async function aClass(tab: Tab) {
  const id = (await tab.addClass("3B", ["Nok", "Lan"])) ?? "";
  await tab.addGame(gameOf(id, "1", ["Nok", "Lan"]));
  return { id, nok: tab.classes.value[0]?.pupils[0] as Pupil };
}

const played = async (tab: Tab, id: string) =>
  (await tab.readTerm(id))?.results.flatMap(({ rows }) => rows.map(({ name }) => name)).sort();

test("a numbered name is asked about for each game, since it may be another child's", async () => {
  const tab = await openTab();
  const { id, nok } = await aClass(tab);
  for (const game of ["2", "3"]) await tab.addGame(gameOf(id, game, ["Lan (2)", "Noknoi"]));
  const results = async () => (await tab.readTerm(id))?.results ?? [];
  const unknown = async () =>
    strangersToAskAbout(await results()).map(({ name, only }) => `${name} ${only?.id ?? "all"}`);
  expect(await unknown()).toEqual(["Lan (2) 2", "Lan (2) 3", "Noknoi all"]);
  const [first] = strangersToAskAbout(await results());
  await tab.recognise(id, first as Stranger, nok.id);
  expect(await unknown()).toEqual(expect.arrayContaining(["Lan (2) 3", "Noknoi all"]));
  expect(await unknown()).toHaveLength(2);
});

test("an older file restores only when asked, and then a newer one doesn't undo that", async () => {
  const tab = await openTab();
  const { id, nok } = await aClass(tab);
  await tab.saveLesson({ id: "pets", version: 1, data: {} });
  const older = await tab.exported();
  await tab.deletePupil(id, nok);
  await tab.deleteLesson("pets");
  const newer = await tab.exported();
  const imported = await tab.imports(older);
  expect(imported.withheld).toEqual({ names: ["Nok"], results: 1, lessons: 1 });
  expect(await tab.exported()).toBe(newer);
  expect((await imported.restore())?.withheld).toBeNull();
  await tab.imports(newer);
  expect([await played(tab, id), tab.lessons.value.length]).toEqual([["Lan", "Nok"], 1]);

  newBrowser(server);
  const other = await openTab();
  await other.imports(older);
  expect((await other.imports(newer)).removed?.names).toEqual(["Nok"]);
  await other.deleteClass(id);
  await (await other.imports(newer)).restore();
  expect([await played(other, id), other.chosenClass.value?.name]).toEqual([["Lan"], "3B"]);
});

test("two browsers share the copy, and an empty one erases nothing", async () => {
  const first = await openTab();
  const { id, nok } = await aClass(first);
  await first.keepCopy();
  newBrowser(server, { isHost: true });
  const second = await openTab();
  await second.addClass("4A", []);
  await second.keepCopy();
  await second.deletePupil(id, nok);
  await second.keepCopy();
  await first.addGame(gameOf(id, "2", ["Nok", "Lan"]));
  await first.keepCopy();
  expect(first.classes.value.map(({ name }) => name)).toEqual(["3B", "4A"]);
  expect(await played(first, id)).toEqual(["Lan", "Lan"]);
  expect(server.book).not.toContain("Nok");

  server.book = '{"version":3}';
  newBrowser(server, { isHost: true });
  const older = await openTab();
  await older.addClass("5C", []);
  expect([await older.keepCopy(), server.book]).toEqual(["failed", '{"version":3}']);
});

test("the host's copy brings her pictures into a browser that has lost them", async () => {
  const jpeg = new TextEncoder().encode("krathong");
  const first = await openTab();
  const picture = (await import("../src/stores/pictures/names")).nameOf(jpeg);
  await (await import("../src/content/own-pictures")).keepPictures(new Map([[picture, jpeg]]));
  const lesson = `1.${btoa(JSON.stringify({ words: [{ word: "float", picture }] }))}`;
  await first.saveLesson({ id: "a", version: 1, data: { lesson: lesson.replaceAll("=", "") } });
  await first.keepCopy();
  newBrowser(server, { isHost: true });
  await (await openTab()).keepCopy();
  expect(await (await import("../src/content/own-pictures")).jpegOf(picture)).toEqual(jpeg);
});

test("a dropped write is retried in order, and a game outlasts a database that stays down", async () => {
  const tab = await openTab();
  const { id } = await aClass(tab);
  dropWrites(2);
  await Promise.all([tab.renameClass(id, "first"), tab.renameClass(id, "last")]);
  expect([tab.classes.value[0]?.name, tab.problem.value]).toEqual(["last", null]);
  dropWrites(4);
  expect(await tab.addGame(gameOf(id, "2", ["Nok"]))).toBeUndefined();
  const reloaded = await openTab();
  await reloaded.addWaitingGames();
  expect(await played(reloaded, id)).toEqual(["Lan", "Nok", "Nok"]);
});

test("version 1 opens from the browser and from a file, and one pupil's review is marked", async () => {
  const tab = await openTab();
  const { id } = await aClass(tab);
  await tab.addGame({ ...gameOf(id, "2", ["Nok"]), lessonName: "ทบทวน" });
  const {
    format,
    deleted: _,
    recordings: __,
    version: ___,
    ...tables
  } = JSON.parse(await tab.exported());
  for (const isFile of [true, false]) {
    newBrowser(server);
    const old = await openDB("thaibingo-book", 1, {
      upgrade(database) {
        for (const name of Object.keys(tables)) {
          const table = database.createObjectStore(name, { keyPath: "id" });
          table.createIndex("classId", "classId");
          for (const entry of isFile ? [] : tables[name]) table.put(entry);
        }
      },
    });
    old.close();
    const now = await openTab();
    if (isFile) await now.imports(JSON.stringify({ format, version: 1, ...tables }));
    expect((await now.readTerm(id))?.results.map(({ isForOne }) => isForOne)).toEqual([
      undefined,
      true,
    ]);
  }
});
