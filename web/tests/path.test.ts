import { describe, expect, test } from "vitest";
import { LETTERS } from "../src/content/letters";
import {
  LESSONS,
  type Lesson,
  lettersOf,
  RULES,
  rulesOf,
  TWINS,
  upTo,
  WORDS,
} from "../src/learn/path/lessons";
import { advice, planLesson, planReview, planTest, toReview } from "../src/learn/path/plan";
import { nextIndex } from "../src/learn/path/standing";
import english from "../src/learn/path/strings/en";
import {
  advance,
  answer,
  confusions,
  firstAnswers,
  isQuestion,
  PASS_MARK,
  type Question,
  type Session,
  withHelp,
} from "../src/learn/path/study-state";
import { dueSymbols, type Learner, meet, NEW_LEARNER } from "../src/stores/progress/learner";
import { recordAnswer } from "../src/stores/progress/schedule";
import { DAY_MS, forgetful, type Player, play, START, seeded, walkThePath } from "./path-learner";

const FIRST = LESSONS[0] as Lesson;
const SLOW_MS = 120_000;
const perfect: Player = { choose: ({ right }) => right };
const contextOf = (seed = 1, learner = NEW_LEARNER) => ({
  learner,
  now: START,
  random: seeded(seed),
});
const run = (session: Session, player: Player, learner = NEW_LEARNER) =>
  play({ session, learner, now: START }, player);
const questionsOf = (session: Session) => session.steps.filter(isQuestion);
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Has met all that the path teaches, and all of it is due. */
const behind: Learner = meet(
  NEW_LEARNER,
  LESSONS.flatMap((lesson) => [...lettersOf(lesson), ...lesson.words]).map((symbol) => ({
    symbol,
    kind: "word",
  })),
  START,
);

describe.each(LESSONS)("lesson $id", (lesson) => {
  const sessions = [1, 2, 3, 4, 5, 6].map((seed) =>
    planLesson(lesson, contextOf(seed, seed % 2 ? behind : NEW_LEARNER)),
  );

  test("shows only what is taught, and each call fits exactly one cell", () => {
    const taught = upTo(lesson).flatMap((one) => [
      ...lettersOf(one),
      ...one.words,
      ...rulesOf(one).flatMap((rule) => rule.examples),
    ]);
    for (const session of sessions) {
      for (const { task, symbol, right, board } of questionsOf(session)) {
        const cells = session.boards[board] as string[];
        const key = (cell: string) => WORDS.get(cell)?.cue[task === "read" ? "image" : "phonemes"];
        expect(taught).toEqual(expect.arrayContaining(task === "tone" ? [symbol] : cells));
        expect(cells).toContain(right);
        expect(new Set(cells.map((cell) => key(cell) ?? cell)).size).toBe(cells.length);
        expect(cells.length).toBeGreaterThan(task === "tone" ? 1 : 2);
        expect(cells.length).toBeLessThan(10);
      }
    }
  });

  test("asks all that it teaches, and ends with real words", () => {
    for (const session of sessions) {
      const asked = questionsOf(session).map(({ symbol }) => symbol);
      expect(asked).toEqual(expect.arrayContaining([...lettersOf(lesson), ...lesson.words]));
      expect(lesson.words).toContain(asked.at(-1));
      expect(asked.length).toBeLessThan(28);
    }
  });

  test("is passed by chance less than once in 50,000 tries", () => {
    for (const session of sessions) {
      // The chance of each number of right answers.
      let chances = [1];
      for (const { board } of questionsOf(session)) {
        const p = 1 / (session.boards[board]?.length ?? 1);
        chances = [...chances, 0].map((c, at) => c * (1 - p) + (chances[at - 1] ?? 0) * p);
      }
      const passing = chances.filter((_, right) => right / (chances.length - 1) >= PASS_MARK);
      expect(passing.reduce((sum, chance) => sum + chance)).toBeLessThan(1 / 50_000);
    }
  });
});

test("review is mixed into a lesson", () => {
  const lesson = LESSONS[4] as Lesson;
  const asked = questionsOf(planLesson(lesson, contextOf(1, behind))).map(({ symbol }) => symbol);
  const own = [...lesson.teaches, ...lesson.words];
  expect(asked.filter((symbol) => !own.includes(symbol))).toHaveLength(5);
});

test("a right answer that a clue gave away earns nothing, and a wrong one is still a miss", () => {
  const start = withHelp({ ...planLesson(FIRST, contextOf()), at: FIRST.teaches.length });
  const { symbol } = start.steps[start.at] as Question;
  const [found, learner] = answer(start, NEW_LEARNER, symbol, START);
  expect([firstAnswers(found), learner]).toEqual([[], NEW_LEARNER]);
  expect(firstAnswers(answer(start, NEW_LEARNER, null, START)[0])).toHaveLength(1);
});

test("only the first answer counts: not a second tap, nor the miss when it comes back", () => {
  const dealt = planLesson(FIRST, contextOf());
  const start = { ...dealt, at: FIRST.teaches.length };
  const { symbol, board } = start.steps[start.at] as Question;
  const wrong = start.boards[board]?.find((cell) => cell !== symbol) as string;
  expect(advance(start, NEW_LEARNER, START)[0].at).toBe(start.at);
  const [missed, learner] = answer(start, NEW_LEARNER, wrong, START);
  expect(answer(missed, learner, symbol, START)).toEqual([missed, learner]);

  const end = run({ ...missed, at: missed.at + 1 }, perfect, learner);
  expect(end.session.steps).toHaveLength(dealt.steps.length + 1);
  expect(firstAnswers(end.session)).toHaveLength(questionsOf(dealt).length);
  expect(end.learner.items[symbol]).toMatchObject({
    right: 1,
    missed: 1,
    confused: { [wrong]: 1 },
  });
  expect(confusions(end.session)).toMatchObject([{ symbol, chosen: wrong }]);
  expect(nextIndex(end.learner)).toBe(1);
});

test("no tapper who doesn't read passes a lesson, or tests out of one", {
  timeout: SLOW_MS,
}, () => {
  const random = seeded(7);
  const any = (cells: string[]) => cells[Math.floor(random() * cells.length)] ?? null;
  const tappers: Player[] = [
    { choose: (_, cells) => any(cells) },
    { choose: (_, cells) => cells[0] ?? null },
    { choose: () => null },
    // Asks to be shown, and is right only once the answer has been seen.
    { choose: ({ isRetry, right }) => (isRetry ? right : null) },
    // Avoids what was called on this board before.
    {
      choose({ board }, cells, _, session) {
        const seen = firstAnswers(session).filter((one) => one.board === board);
        return any(cells.filter((cell) => !seen.some(({ right }) => right === cell)));
      },
    },
  ];
  for (const tapper of tappers) {
    for (const lesson of LESSONS) {
      for (let tries = 0; tries < 10; tries++) {
        const context = { ...contextOf(), random };
        expect(run(planLesson(lesson, context), tapper).learner.lessons).toEqual({});
        if (tries < 2)
          expect(run(planTest(upTo(lesson), context), tapper).learner.lessons).toEqual({});
      }
    }
    expect(walkThePath(tapper, random, 60).learner.lessons).toEqual({});
  }
});

test("a learner who forgets finishes at ten minutes a day", { timeout: SLOW_MS }, () => {
  for (const [firstHalfLife, mostDays] of [
    [1, 60],
    [0.25, 100],
  ] as const) {
    const walks = [1, 2, 3, 4, 5].map((seed) =>
      walkThePath(forgetful(seeded(seed), firstHalfLife), seeded(-seed), mostDays),
    );
    const days = walks.map((walk) => walk.days);
    const minutes = median(walks.flatMap((walk) => walk.lessonMinutes));
    const tries = walks.map((walk) => walk.lessonMinutes.length);
    console.info(`Half-life ${firstHalfLife}: days ${days}; lessons ${tries}; minutes ${minutes}`);
    expect(Math.max(...days)).toBeLessThanOrEqual(mostDays);
    // It did forget: it takes longer than someone who never does.
    expect(Math.min(...days)).toBeGreaterThan(walkThePath(perfect, seeded(1), mostDays).days);
    expect(minutes).toBeLessThan(3.5);
  }
  console.info(`Never wrong: ${walkThePath(perfect, seeded(1), 60).days} days`);
});

describe("testing out", () => {
  test("passes all that was tested, and spreads its reviews", () => {
    const { learner } = run(planTest(LESSONS, contextOf()), perfect);
    expect(nextIndex(learner)).toBe(LESSONS.length);
    expect(dueSymbols(learner, START)).toEqual([]);
    expect(dueSymbols(learner, START + 40 * DAY_MS).length).toBeGreaterThan(250);
    expect(nextIndex(run(planTest([FIRST], contextOf()), perfect).learner)).toBe(1);
  });

  test.each([3, 10, 20])("stops early, and places someone who knows %i lessons", (count) => {
    const known = LESSONS.slice(0, count).map(({ id }) => id);
    const player: Player = { choose: (q) => (known.includes(q.lesson ?? "") ? q.right : null) };
    const { session, learner } = run(planTest(LESSONS, contextOf()), player);
    expect(nextIndex(learner)).toBe(count);
    expect(firstAnswers(session).filter(({ chosen }) => chosen === null)).toHaveLength(4);
    expect(dueSymbols(learner, START)).toEqual([]);
  });
});

test("every lesson, rule, sound and look-alike has its words", () => {
  const sounds = LETTERS.flatMap(({ kind, ipa }) =>
    kind === "vowel" ? ipa.replace(/[ːʔ]/g, "") : ipa || [],
  );
  expect(Object.keys(english)).toEqual(
    expect.arrayContaining([
      ...LESSONS.map(({ id }) => `path.name.${id}`),
      ...[...RULES.keys()].flatMap((id) => [`path.rule.${id}`, `path.rule.${id}.text`]),
      ...[...TWINS.keys()].map((symbol) => `path.twin.${symbol}`),
      ...sounds.map((sound) => `path.sound.${sound}`),
    ]),
  );
});

describe("a review", () => {
  test("introduces what a game asked untaught, and that never holds the path up", () => {
    const missed = [..."ฎฏฐฑฒณญฆฌฬศษ"].reduce(
      (me, symbol) => recordAnswer(me, { symbol, kind: "letter", right: false }, START),
      NEW_LEARNER,
    );
    const context = contextOf(1, missed);
    expect(advice(missed, START)).toBe("lesson");
    const { steps } = planReview(toReview(context), [], context);
    const met = steps.flatMap((step) => (isQuestion(step) ? [] : step.meet));
    expect(met).toHaveLength(5);
    expect(met).toEqual(expect.arrayContaining(steps.filter(isQuestion).map((q) => q.symbol)));
  });

  test("deals any letter of the chart, and introduces it if it is new", () => {
    for (const { glyph } of LETTERS) {
      const session = planReview([glyph], [], contextOf());
      expect(session.steps[0]).toEqual({ meet: glyph });
      expect(session.boards[0]?.length).toBeGreaterThan(3);
      expect(run(session, perfect).learner.items[glyph]?.right).toBe(1);
    }
  });

  test("empties what is due, with words from outside the path and words that sound alike", () => {
    const strangers = ["ฆ่า", "ข้า", "ค่า"].map((symbol) => ({ symbol, kind: "word" as const }));
    const extra = [{ word: "ฆ่า", cue: { spoken: "ฆ่า", phonemes: "kʰaːF" }, reading: null }];
    let learner = meet(behind, strangers, START);
    for (let count = 0; count < 60 && dueSymbols(learner, START).length; count++) {
      const context = contextOf(count, learner);
      const session = planReview(toReview(context), extra, context);
      for (const cells of session.boards)
        expect(strangers.filter(({ symbol }) => cells.includes(symbol)).length).toBeLessThan(2);
      learner = run(session, perfect, learner).learner;
    }
    expect(dueSymbols(learner, START)).toEqual([]);
  });
});
