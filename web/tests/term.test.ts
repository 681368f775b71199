/** A term of accidents, on the real stores. The test keeps its own count of what each pupil earned. */

import type { VNode } from "preact";
import { afterEach, expect, test, vi } from "vitest";
import { listFor } from "../src/stores/book/listed-names";
import type { NewResult, Pupil, SchoolClass, Tally } from "../src/stores/book/records";
import { attendanceIn, byPupil, totalOf } from "../src/stores/book/sums";
import { type HandIn, pack, type Sheet, unpack } from "../src/teach/homework/formats";
import type { Homework } from "../src/teach/homework/teacher/assignments";
import { standingOf } from "../src/teach/homework/teacher/standing";
import { DAY, dropWrites, FakeServer, newBrowser, openTab, SITE, type Tab } from "./fake-school";

const NAMES = [
  ...["Nok Srisuk", "Ann Lee", "Ann Wu", "Nguyễn Thị Thúy", "Trần Văn Bảo", "สมชาย ใจดี"],
  ...["แพร ทองคำ", "Kenji Sato", "Zoë Martin", "Oliver Brown"],
];
const NEWCOMERS = ["Nok Boonmee", "Lê Thuý", "Kenji Mori", "Oliver Black"];
const FAMILY_NAMES = /Srisuk|Nguyễn|Trần|ใจดี|ทองคำ|Sato|Martin|Brown|Boonmee|Mori|Black/;
const LETTERS = [..."กขคงจ"];

/** `owner` is a pupil's id, or null for a name that nobody has claimed. */
type Work = { id: string; owner: string | null; right: number; helped: number; chosen?: number };
type Sitting = { id: string; work: Work[]; isHomework?: boolean; isForOne?: boolean };
/** A link as a pupil opened it, with whom each name on it meant then. */
type Link = { sitting: Sitting; sheet: Sheet; owners: string[]; isShort: boolean; at: number };

class School {
  server = new FakeServer();
  tabs: Tab[] = [];
  classId = "";
  pupils: Pupil[] = [];
  gone: Pupil[] = [];
  sittings: Sitting[] = [];
  links: Link[] = [];
  files: string[] = [];
  newcomers = [...NEWCOMERS];
  happened = new Set<string>();

  constructor(private seed: number) {}

  below(limit: number): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return this.seed % limit;
  }
  pick = <T>(items: T[]) => items[this.below(items.length || 1)];
  newId = () =>
    this.below(2 ** 30)
      .toString(16)
      .padStart(16, "0");

  get tab(): Tab {
    vi.setSystemTime(Date.now() + 60_000);
    return this.pick(this.tabs) as Tab;
  }

  async openBrowser(isHost: boolean) {
    newBrowser(this.server, { isHost });
    this.tabs = [await openTab(), await openTab()];
  }

  /** Both tabs at once, until neither has anything left to do. */
  async collect() {
    for (const _ of [1, 2]) await Promise.all(this.tabs.map((tab) => tab.collect()));
  }

  async readPupils() {
    const group = await this.tab.read(({ get }) => get("classes", this.classId));
    this.pupils = group?.pupils ?? [];
  }

  score() {
    const right = this.below(LETTERS.length + 1);
    return { right, helped: right && Number(!this.below(5)) };
  }

  async game(players: Pupil[], isForOne = false) {
    const id = this.newId();
    const work = players.map((pupil) => ({ id, owner: pupil.id, ...this.score() }));
    const game: NewResult = {
      ...{ id, classId: this.classId, kind: "game", lessonName: id, isForOne },
      ...{ at: Date.now(), language: "th", deck: "letters" },
      players: work.map(({ owner, right, helped }, index) => ({
        ...{ key: owner, name: players[index]?.name ?? "", mistakes: [] },
        tallies: LETTERS.map((letter, at) => [
          letter,
          { right: +(at < right), wrong: +(at >= right), unanswered: 0, helped: +(at < helped) },
        ]),
      })),
    };
    if (!this.below(3)) dropWrites(1);
    await this.tab.addGame(game);
    this.sittings.push({ id, work, isForOne });
  }

  async setHomework(isShort: boolean) {
    const [tab, id] = [this.tab, this.newId()];
    const { names, listed } = listFor({ id }, this.pupils);
    const draft: Homework = {
      ...{ id, classId: this.classId, lessonName: id, at: Date.now(), listed },
      details: {
        version: 1,
        lesson: "1.e30",
        site: SITE,
        deck: "letters",
        language: "th",
        listsNames: true,
      },
    };
    await tab.keep(isShort ? ((await tab.putOnServer(draft, names, id)) as Homework) : draft, []);
    const sitting = { id, work: [], isHomework: true };
    this.sittings.push(sitting);
    await this.openLink(sitting);
  }

  async openLink(sitting: Sitting) {
    await this.collect();
    const { tab } = this;
    const homework = (await tab.read(({ get }) => get("assignments", sitting.id))) as Homework;
    const held = this.server.homework.get(sitting.id);
    const sheet =
      held?.sheet ?? ((await unpack((await tab.linkTo(homework)).split("#hw=")[1] ?? "")) as Sheet);
    expect(sheet.names.join()).not.toMatch(FAMILY_NAMES);
    const owners = this.pupils.map(({ id }) => id);
    this.links.push({ sitting, sheet, owners, isShort: Boolean(held), at: homework.at });
  }

  openLinks = () => this.links.filter(({ at }) => Date.now() - at < 20 * DAY);

  /** Whoever holds the phone taps any name, so there are repeats. Some phones have a wrong clock. */
  async handIn(link = this.pick(this.openLinks()), tapped = this.below(link?.owners.length ?? 1)) {
    if (!link) return;
    const [tab, id, isVisitor] = [this.tab, this.newId(), !this.below(15)];
    const { right, helped } = this.score();
    const result: HandIn = {
      ...{ version: 1, id, homework: link.sheet.id, mistakes: [] },
      name: isVisitor ? `Visitor ${id}` : (link.sheet.names[tapped] ?? ""),
      at: this.pick([Date.now(), Date.now(), 1, Date.now() + 400 * DAY]) ?? 0,
      scores: LETTERS.map((letter, at) => [letter, +(at < right), 1, 1]),
      helped: [["ก", helped]],
    };
    if (link.isShort) this.server.handIn(link.sheet.id, result);
    if (!link.isShort || !this.below(8)) await tab.receive(await pack(result));
    const owner = isVisitor ? null : (link.owners[tapped] ?? null);
    if (this.gone.some((pupil) => pupil.id === owner)) return;
    link.sitting.work.push({ id: `${link.sheet.id}-${id}`, owner, right, helped });
  }

  async correct() {
    await this.collect();
    const sitting = this.pick(this.sittings.filter(({ isHomework }) => isHomework));
    const work = this.pick(sitting?.work ?? []);
    if (!sitting || !work) return;
    const how = this.pick(["choose", "give", "delete"]) ?? "";
    if (how === "choose") {
      await this.tab.chooseRow(work.id, "0");
      work.chosen = Date.now();
    } else if (how === "give") {
      Object.assign(work, { owner: this.pick(this.pupils)?.id, chosen: undefined });
      await this.tab.correctRow(work.id, "0", work.owner);
    } else {
      await this.tab.deleteRow(work.id, "0");
      sitting.work = sitting.work.filter((other) => other !== work);
    }
    this.happened.add(how);
  }

  /** With a hand-in of theirs still on the server. */
  async deletePupil(name: string) {
    const pupil = this.pupils.find((each) => each.name === name) as Pupil;
    for (const link of this.openLinks()) await this.handIn(link, link.owners.indexOf(pupil.id));
    await this.tab.deletePupil(this.classId, pupil);
    this.gone.push(pupil);
    for (const each of this.sittings)
      each.work = each.work.filter(({ owner }) => owner !== pupil.id);
    await this.readPupils();
  }

  async addPupil() {
    await this.tab.addPupils(this.classId, this.newcomers.splice(0, 1));
    await this.readPupils();
    for (const sitting of new Set(this.openLinks().map((link) => link.sitting)))
      await this.openLink(sitting);
  }

  async week(number: number) {
    await this.game(this.pupils.filter(() => this.below(6)));
    await this.game([this.pick(this.pupils) as Pupil], true);
    await this.setHomework(number % 3 !== 2);
    for (let count = 0; count < 14; count++) await this.handIn();
    if (number % 3 === 1) await this.addPupil();
    for (let count = 0; count < 4; count++) await this.correct();
    const older = this.pick(this.files);
    if (older && (await this.tab.imports(older)).withheld) this.happened.add("withheld");
    this.files.push(await this.tab.exported());
    vi.setSystemTime(Date.now() + 7 * DAY);
  }

  markOf({ work }: Sitting, pupil: Pupil): Work | undefined {
    const own = work.filter(({ owner }) => owner === pupil.id);
    if (own.length > 1) this.happened.add("repeat");
    return own.reduce(
      (best, each) => ((each.chosen ?? 0) > (best?.chosen ?? 0) ? each : best),
      own[0],
    );
  }

  /** The homework's screen, the list of pupils, the parents' pages and the CSV, in each tab. */
  async check() {
    await this.collect();
    for (const tab of this.tabs) {
      const term = await tab.readTerm(this.classId);
      const group = tab.classes.value[0] as SchoolClass;
      if (!term) throw new Error("no term");
      expect(group.pupils).toEqual(this.pupils);
      const [headings = [], ...csv] = tab.termRows(group.pupils, term.results);
      const sheets = tab.Sheets({ group, pupils: group.pupils, term });
      const held = this.sittings.filter(({ work }) => work.length);
      this.pupils.forEach((pupil, index) => {
        const marks = held.flatMap((sitting) => this.markOf(sitting, pupil) ?? []);
        const sum = (part: "right" | "helped") => marks.reduce((all, mark) => all + mark[part], 0);
        const [right, helped] = [sum("right"), sum("helped") || undefined];
        const total = { right, wrong: 5 * marks.length - right, unanswered: 0, helped };
        const own = byPupil(term.results).get(pupil.id) ?? [];
        expect(totalOf(own)).toEqual(total);
        if (marks.length) expect(overallOn(sheets[index] as VNode)).toEqual(total);
        const missed = held.filter((each) => !each.isForOne && !this.markOf(each, pupil)).length;
        expect(attendanceIn(term.results)(own)).toEqual({
          count: marks.length,
          held: marks.length + missed,
        });
        expect(csv[index]?.slice(0, 3)).toEqual([pupil.name, right, total.wrong]);
        if (helped) expect(csv[index]?.at(-1)).toBe(helped);
        for (const sitting of held) {
          const mark = this.markOf(sitting, pupil);
          const column = headings.findIndex((heading) => `${heading}`.includes(sitting.id));
          expect(csv[index]?.[column]).toBe(mark ? 20 * mark.right : null);
          if (!sitting.isHomework) continue;
          const { done } = standingOf(sitting.id, group.pupils, term.results);
          expect(done.find(({ name }) => name === pupil.name)?.tally.right).toBe(mark?.right);
        }
      });
      const file = await tab.exported();
      for (const { name } of this.gone)
        for (const word of name.split(" ")) expect(file).not.toContain(word);
    }
  }
}

function overallOn({ type, props }: VNode): Tally | undefined {
  const page = (type as (given: object) => VNode)(props);
  return (page.props.children as VNode<{ tally?: Tally }>[]).find((part) => part.props.tally)?.props
    .tally;
}

afterEach(() => void vi.useRealTimers());

test.each([1, 2, 3])(
  "term %i has one mark on every screen and in every file",
  async (seed) => {
    vi.useFakeTimers({ toFake: ["Date"], now: new Date(2027, 0, 4, 9) });
    const school = new School(seed * 7919);
    await school.openBrowser(true);
    school.classId = (await school.tab.addClass("3B", NAMES)) ?? "";
    await school.readPupils();
    for (let week = 0; week < 7; week++) {
      await school.week(week);
      if (week === 3) await school.deletePupil("Zoë Martin");
      await school.check();
    }

    // Work comes in after she has left, the homework closes, and Safari clears her browser.
    await school.deletePupil("สมชาย ใจดี");
    expect(await Promise.all(school.tabs.map((tab) => tab.keepCopy()))).toEqual([
      "copied",
      "copied",
    ]);
    const lastLink = school.links.findLast(({ isShort }) => isShort);
    const { tabs } = school;
    school.tabs = tabs.map((tab) => ({ ...tab, receive: async () => ({ outcome: "failed" }) }));
    for (let count = 0; count < 8; count++) await school.handIn(lastLink);
    vi.setSystemTime(Date.now() + 75 * DAY);
    await school.openBrowser(true);
    const { tab } = school;
    await tab.keepCopy();
    expect(tab.chosenClass.value?.name).toBe("3B");
    await school.check();
    expect([...school.server.homework.values()].flatMap(({ results }) => [...results])).toEqual([]);

    for (let week = 7; week < 10; week++) await school.week(week);
    await school.check();
    expect([...school.happened].sort()).toEqual(["choose", "delete", "give", "repeat", "withheld"]);

    // Every file that she ever made, in any order, adds up to the same book. So does the copy.
    await school.tab.keepCopy();
    for (const files of [[school.server.book ?? ""], [...school.files].reverse(), school.files]) {
      await school.openBrowser(false);
      for (const file of files) await school.tab.imports(file);
      await school.readPupils();
      await school.check();
    }
  },
  120_000,
);
