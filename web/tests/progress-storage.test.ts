import { afterEach, beforeEach, expect, test, vi } from "vitest";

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
  newDevice();
});
afterEach(() => void vi.unstubAllGlobals());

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

test("an old file imports, keeps the longer history, and changes nothing a second time", async () => {
  const tab = await openTab();
  for (const symbol of ["-า", "-า", "-า", "ก", "ม"]) tab.answer(symbol);
  expect(await tab.take(OLD_FILE)).toEqual({ into: [tab.profile.value] });
  expect(tab.counts()).toEqual(["-า 3/0", "ก 7/1", "ม 1/0", "ด 1/3"]);
  const once = tab.exported();
  await tab.take(OLD_FILE);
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

test("a newer page's progress is not written over", async () => {
  const newer = '{"version":1,"value":{"version":3,"cards":[]}}';
  stored["thaibingo.learner.first"] = newer;
  (await openTab()).answer("ก");
  expect(stored["thaibingo.learner.first"]).toBe(newer);
});
