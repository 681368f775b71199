import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MAX_NAME_LENGTH } from "../src/base/protocol";
import type { Owner, Whose } from "../src/stores/progress/backup";

// As release 83e7073 wrote them, in storage and in a file.
const TALLIES =
  '{"ก":{"right":7,"missed":1,"streak":5},"ด":{"right":1,"missed":3,"streak":0},"-า":{"right":2,"missed":0,"streak":2}}';
const OLD_STORED = `{"version":1,"value":${TALLIES}}`;
const OLD_FILE = `{"format":"thaibingo-progress","version":1,"letters":${TALLIES}}`;

let stored: Record<string, string>;
let isFull: boolean;

function newDevice() {
  stored = Object.create({
    getItem: (key: string) => stored[key] ?? null,
    removeItem: (key: string) => delete stored[key],
    setItem(key: string, value: string) {
      if (isFull) throw new Error("QuotaExceededError");
      stored[key] = value;
    },
  });
  isFull = false;
  vi.stubGlobal("localStorage", stored);
}

beforeEach(() => {
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("document", {
    addEventListener() {},
    baseURI: "http://game.test/",
    querySelector() {},
  });
  vi.stubGlobal("location", new URL("http://game.test/"));
  vi.useFakeTimers({ toFake: ["Date", "setInterval"], now: new Date(2030, 0, 7, 12) });
  newDevice();
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

vi.mock("../src/base/router", () => ({}));
vi.mock("../src/client/lookups", () => ({
  readWords: async () => ({ ok: false, error: { code: "unreachable" } }),
}));

/** A page of its own over the device's storage. It is never told of another's writes. */
async function openTab() {
  vi.resetModules();
  const tab = {
    ...(await import("../src/stores/progress/store")),
    ...(await import("../src/stores/progress/profiles")),
    ...(await import("../src/stores/progress/family")),
    ...(await import("../src/stores/progress/backup")),
    ...(await import("../src/stores/progress/file")),
    ...(await import("../src/stores/progress/learner")),
    ...(await import("../src/stores/progress/schedule")),
    ...(await import("../src/stores/progress/undo-import")),
    ...(await import("../src/stores/progress/words")),
  };
  return {
    ...tab,
    answer: (symbol: string, right = true) =>
      tab.updateLearner((me, now) => tab.recordAnswer(me, { symbol, kind: "letter", right }, now)),
    counts: (id = tab.profile.value.id) =>
      Object.entries(tab.learnerOf(id).items).map(
        ([s, item]) => `${s} ${item.right}/${item.missed}`,
      ),
    take: (text: string) => tab.importProgress(new File([text], "progress.json")),
    async takeAs(text: string, owner: Owner) {
      const asked = await tab.importProgress(new File([text], "progress.json"));
      return (asked as Whose).answer(owner);
    },
    exported: () =>
      JSON.stringify(
        tab.fileOf(
          tab.profiles.value.map(({ id, name }) => ({ name, learner: tab.learnerOf(id) })),
        ),
      ),
  };
}

test("the old history keeps its counts, once, however many tabs take it in", async () => {
  stored["thaibingo.mastery"] = OLD_STORED;
  const [one, two] = [await openTab(), await openTab()];
  expect(["ก", "ด", "ข"].map((s) => one.statusOf(one.learner.value, s, Date.now()))).toEqual([
    "known",
    "due",
    "new",
  ]);
  one.answer("ก");
  two.answer("ก", false);
  one.answer("ด");
  expect(two.counts()).toEqual(["ก 8/2", "ด 2/3", "-า 2/0"]);
  expect((await openTab()).counts()[0]).toBe("ก 8/2");
});

test("each profile has its own progress, and a removed one is gone for good", async () => {
  stored["thaibingo.mastery"] = OLD_STORED;
  const tab = await openTab();
  tab.chosenId.value = tab.addProfile("Nam").id;
  tab.answer("ม");
  expect([tab.counts(), tab.counts("first").length]).toEqual([["ม 1/0"], 3]);
  expect(tab.nameProblem(" nam ")).toBe("progress.nameTaken");
  tab.removeProfile("first");
  const later = await openTab();
  expect([later.profile.value.name, later.counts("first")]).toEqual(["Nam", []]);
});

test("a learner's name is the same however it is typed, as in a room", async () => {
  const tab = await openTab();
  const [thuy, phrae] = [tab.addProfile("Thúy"), tab.addProfile("แพร")];
  expect(["Thuý", "เเพร", "Thuy"].map(tab.profileNamed)).toEqual([thuy, phrae, undefined]);
  expect(tab.nameProblem("Thuý")).toBe("progress.nameTaken");
  const twin = tab.addProfile("Thuý");
  expect(["Thúy", "Thuý"].map(tab.profileNamed)).toEqual([thuy, twin]);
});

test("a Thai name's marks don't count towards its length, and it survives a file", async () => {
  const tab = await openTab();
  const name = "กี้".repeat(MAX_NAME_LENGTH);
  expect([tab.nameProblem(name), tab.nameProblem("\u200b")]).toEqual([null, "error.bad_name"]);
  tab.renameProfile("first", name);
  const file = tab.exported();
  newDevice();
  const fresh = await openTab();
  await fresh.take(file);
  expect(fresh.profile.value.name).toBe(name);
});

test("an old file imports, keeps the longer history, and changes nothing a second time", async () => {
  const tab = await openTab();
  for (const symbol of ["-า", "-า", "-า", "ก", "ม"]) tab.answer(symbol);
  expect(await tab.takeAs(OLD_FILE, { id: "first" })).toEqual({ into: [tab.profile.value] });
  expect(tab.counts()).toEqual(["-า 3/0", "ก 7/1", "ม 1/0", "ด 1/3"]);
  const once = tab.exported();
  await tab.takeAs(OLD_FILE, { id: "first" });
  expect(tab.exported()).toBe(once);
});

test("a family's file restores everyone on a new device, and never joins a stranger's", async () => {
  const tab = await openTab();
  tab.renameProfile("first", "Mai");
  tab.answer("ก", false);
  tab.updateLearner((me, now) => tab.passLesson(me, "one", { accuracy: 0.9 }, now));
  tab.chosenId.value = tab.addProfile("น้ำ").id;
  tab.answer("ม");
  const file = tab.exported();

  newDevice();
  const fresh = await openTab();
  await fresh.take(file);
  await fresh.take(file);
  expect(fresh.exported()).toBe(file);

  newDevice();
  const friend = await openTab();
  friend.answer("น");
  await friend.take(file);
  expect(friend.profiles.value.map(({ name }) => name)).toEqual(["", "Mai", "น้ำ"]);
  expect(friend.counts()).toEqual(["น 1/0"]);
});

test("unnamed progress joins nobody until its owner is named", async () => {
  const tab = await openTab();
  tab.answer("ม");
  const before = { ...stored };
  expect(await tab.take(OLD_FILE)).toHaveProperty("whose");
  expect({ ...stored }).toEqual(before);
  await tab.takeAs(OLD_FILE, { name: "Nam" });
  expect(tab.profiles.value.map(({ id, name }) => [name, tab.counts(id).length])).toEqual([
    ["", 1],
    ["Nam", 3],
  ]);
  tab.undoImport();
  expect(tab.profiles.value.map(({ name }) => name)).toEqual([""]);
});

test("an import is undone after a reload, and what was answered since stays", async () => {
  const tab = await openTab();
  tab.answer("ก");
  const before = tab.learner.value.items.ก;
  await tab.takeAs(OLD_FILE, { id: "first" });
  await tab.takeAs(OLD_FILE, { id: "first" });
  tab.answer("ม");
  const later = await openTab();
  later.undoImport();
  expect([later.counts(), later.learner.value.items.ก]).toEqual([["ก 1/0", "ม 1/0"], before]);
  expect(later.undoable()).toEqual([]);
});

test("a page that is left open overnight is told of the new day", async () => {
  const tab = await openTab();
  tab.answer("ก");
  let due: string[] = [];
  tab.learner.subscribe((me) => {
    due = tab.dueSymbols(me, Date.now());
  });
  expect(due).toEqual([]);
  vi.setSystemTime(Date.now() + 86_400_000);
  vi.advanceTimersByTime(1000);
  expect(due).toEqual(["ก"]);
});

test("an added word is reviewed with its sound and meaning when no reader answers", async () => {
  const tab = await openTab();
  const cue = { spoken: "เปิด", roman: "pòet", meaning: "open", meanings: { vi: "mở" } };
  const add = (meaning: string) =>
    tab.updateLearner((me, now) =>
      tab.addWord(me, { symbol: "เปิด", kind: "word", cue, meaning }, now),
    );
  const reviewed = async () =>
    (await tab.readForReview(["เปิด"], (await openTab()).learner.value))[0]?.cue;
  add("mở");
  expect(await reviewed()).toEqual(cue);
  add("switch on");
  expect(await reviewed()).toEqual({ spoken: "เปิด", roman: "pòet", meaning: "switch on" });
});

test.each([
  [(file: string) => file.slice(0, -9), "file.notJson", undefined],
  [() => "null", "file.otherKind", undefined],
  [(file: string) => file.replace('"version":2', '"version":3'), "file.newer", undefined],
  [(file: string) => file.replace('"version":2,', ""), "progress.damaged", "version"],
  [(file: string) => file.replace('"right":1', '"right":-1'), "progress.damaged", "ก"],
  [(file: string) => file.replace(/"stability":[\d.]+/, '"stability":0'), "progress.damaged", "ก"],
  [(file: string) => file.replace('"ก"', '"__proto__"'), "progress.damaged", "__proto__"],
  [(file: string) => file.replace(/"days":\[\d+\]/, '"days":7'), "progress.damaged", "days"],
  [() => OLD_FILE.replace('"missed":3', '"missed":"3"'), "progress.damaged", "ด"],
  [() => OLD_FILE.replace(TALLIES, "null"), "progress.damaged", "letters"],
])("bad file %# is refused, and nothing changes", async (spoil, problem, part) => {
  const tab = await openTab();
  tab.answer("ก");
  const before = { ...stored };
  expect(await tab.take(spoil(tab.exported()))).toEqual({ problem, part });
  expect({ ...stored }).toEqual(before);
});

test("what storage refuses lasts as long as the page, and is saved once there is room", async () => {
  const tab = await openTab();
  isFull = true;
  tab.answer("ก");
  expect([tab.counts(), tab.isUnsaved.value]).toEqual([["ก 1/0"], true]);
  isFull = false;
  tab.answer("ก");
  expect([(await openTab()).counts(), tab.isUnsaved.value]).toEqual([["ก 2/0"], false]);
});

test("the part of a lesson that is still owed waits, though another lesson is played", async () => {
  await openTab();
  const { begun, storedStudy, storeStudy, turnTo } = await import("../src/learn/path/start");
  const mending = { things: ["letters"], accuracy: 0.85 };
  const session = { kind: "lesson" as const, lesson: "good", boards: [], steps: [], at: 0 };
  storeStudy("lesson", { lesson: "good", mending, session });
  turnTo("lesson", { lesson: "first" });
  expect(storedStudy("lesson")).toEqual({ lesson: "first" });
  expect(begun("lesson", { lesson: "good" })).toBeDefined();
  turnTo("lesson", { lesson: "good" });
  expect(storedStudy("lesson")).toEqual({ lesson: "good", mending });
});

test("a reminder to export that is passed over rests a day, and one put off a fortnight", async () => {
  const today = (await openTab()).dayOf(Date.now());
  const safety = await import("../src/stores/progress/safety");
  const reminds = () => [0, 1, 14].map((days) => safety.isTimeToRemind(today + days));
  safety.passOverReminder();
  expect(reminds()).toEqual([false, true, true]);
  safety.restReminder();
  safety.passOverReminder();
  expect(reminds()).toEqual([false, false, true]);
});

test("a newer page's progress is not written over", async () => {
  const newer = '{"version":1,"value":{"version":3,"cards":[]}}';
  stored["thaibingo.learner.first"] = newer;
  (await openTab()).answer("ก");
  expect(stored["thaibingo.learner.first"]).toBe(newer);
});
