import { describe, expect, test } from "vitest";
import { LETTERS, letterOf } from "../src/content/letters";
import { advice, soundedOut, wordsKnown } from "../src/learn/path/advice";
import { readOf } from "../src/learn/path/drills";
import {
  canOpen,
  LESSONS,
  type Lesson,
  lessonOf,
  lettersOf,
  RULES,
  rulesOf,
  TWINS,
  upTo,
} from "../src/learn/path/lessons";
import { planLesson, planMending, planStory, planTest } from "../src/learn/path/plan";
import { resumable } from "../src/learn/path/resume";
import { planReview, toReview } from "../src/learn/path/review";
import { built, cutAfter, soundOf, stacksOf } from "../src/learn/path/spelling";
import { nextIndex } from "../src/learn/path/standing";
import english from "../src/learn/path/strings/en";
import {
  advance,
  answer,
  confusions,
  firstAnswers,
  isQuestion,
  type Mending,
  mendingOf,
  PASS_MARK,
  type Question,
  type Session,
  shortfalls,
  withHelp,
} from "../src/learn/path/study-state";
import {
  priceOf,
  STORIES,
  type Story,
  sceneOf,
  sentenceOf,
  sentencesOf,
} from "../src/learn/path/texts";
import {
  dueSymbols,
  type Learner,
  meet,
  NEW_LEARNER,
  passLesson,
  runOfDays,
} from "../src/stores/progress/learner";
import { recordAnswer } from "../src/stores/progress/schedule";
import {
  DAY_MS,
  forgetful,
  type Player,
  partReader,
  play,
  START,
  seeded,
  walkThePath,
} from "./path-learner";

const FIRST = LESSONS[0] as Lesson;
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

const having = (lessons: Lesson[], learner = NEW_LEARNER) =>
  lessons.reduce((me, { id }) => passLesson(me, id, { accuracy: 1 }, START), learner);
const isFromWriting = ({ task }: Question) => !["listen", "build", "find", "price"].includes(task);

/** What a cell shows or says, by which it is told from the others. */
function keyOf({ task }: Question, cell: string): string | undefined {
  const [letter, cue] = [letterOf(cell), readOf(cell)?.cue];
  if (task === "sound" || task === "pair") return letter ? soundOf(letter) : cue?.roman;
  if (task === "read") return cue?.meaning;
  if (task === "sentence") return sentenceOf(cell)?.meaning;
  return task === "listen" ? (cue?.phonemes ?? cell) : cell;
}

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
      ...[...sentencesOf(one), ...sceneOf(one)].map(({ thai }) => thai),
    ]);
    for (const session of sessions) {
      expect(resumable({ session }, having(LESSONS))).toBe(session);
      for (const question of questionsOf(session)) {
        const { task, symbol, right, board, isDrill } = question;
        const cells = session.boards[board] as string[];
        // tests/reading/test_path.py checks the drills' syllables.
        if (!isDrill) expect(taught).toContain(symbol);
        if (["listen", "read", "sentence", "find", "need"].includes(task))
          expect(taught).toEqual(expect.arrayContaining(cells));
        if (task === "split") expect(cells.join("")).toBe(right.replaceAll(" ", ""));
        if (task === "split") continue;
        expect(cells).toEqual(expect.arrayContaining(task === "build" ? [...right] : [right]));
        const keys = cells.map((cell) => keyOf(question, cell));
        expect(keys).not.toContain(undefined);
        expect(new Set(keys).size).toBe(cells.length);
        expect(cells.length).toBeGreaterThan(task === "pair" ? 1 : 2);
        expect(cells.length).toBeLessThan(10);
      }
    }
  });

  test("asks all that it teaches, mostly from the writing, and ends in reading", () => {
    for (const session of sessions) {
      const questions = questionsOf(session);
      const asked = questions.map(({ symbol }) => symbol);
      const texts = [...sentencesOf(lesson), ...sceneOf(lesson)].map(({ thai }) => thai);
      expect(asked).toEqual(expect.arrayContaining([...lettersOf(lesson), ...lesson.words]));
      expect(lesson.index ? texts : lesson.words).toContain(asked.at(-1));
      expect(questions.filter(isFromWriting).length).toBeGreaterThan(questions.length / 2);
      expect(asked.length).toBeLessThan(40);
    }
  });

  test("is not passed with any one thing that it teaches all wrong", () => {
    const session = sessions[0] as Session;
    const things = new Set(questionsOf(session).flatMap(({ tests }) => tests ?? []));
    for (const { id, about } of rulesOf(lesson))
      expect(things).toContain(about === "use" ? "scene" : id);
    expect(things.size).toBeGreaterThan(0);
    for (const thing of things) {
      const end = run(session, { choose: (q) => (q.tests === thing ? null : q.right) });
      expect([shortfalls(end.session), end.learner.lessons]).toEqual([[thing], {}]);
      // Only that thing needs another go, which has to be passed in its turn.
      const mending = mendingOf(end.session) as Mending;
      const again = planMending(lesson, mending, contextOf());
      expect(new Set(questionsOf(again).map(({ tests }) => tests))).toEqual(new Set([thing]));
      expect(run(again, { choose: () => null }).learner.lessons).toEqual({});
      expect(run(again, perfect).learner.lessons[lesson.id]?.accuracy).toBe(mending.accuracy);
    }
    expect(run(session, perfect).learner.lessons).toHaveProperty(lesson.id);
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
  const asked = questionsOf(planLesson(lesson, contextOf(1, behind))).filter((q) => !q.isDrill);
  const own = [...lesson.teaches, ...lesson.words];
  expect(asked.filter(({ symbol }) => !own.includes(symbol))).toHaveLength(2);
});

test("tiles make a word whichever mark comes first, and marks make a sentence's words", () => {
  expect([built([..."ท่ี"]), built([..."ที่"]), built([..."นำ้"])]).toEqual(["ที่", "ที่", "น้ำ"]);
  expect(cutAfter(stacksOf("ขอ น้ำ ครับ"), [2, 1])).toBe("ขอ น้ำ ครับ");
});

test("what can be sounded out and what is known are two figures", () => {
  const { learner } = run(planTest(LESSONS, contextOf()), perfect);
  expect([soundedOut(learner), wordsKnown(learner, START)]).toEqual([96, 0]);
});

test("the digits end in prices, written in Thai digits and baht", () => {
  const lesson = lessonOf("moreDigits") as Lesson;
  const prices = questionsOf(planLesson(lesson, contextOf())).filter((q) => q.task === "price");
  expect(prices).toHaveLength(2);
  expect(upTo(lesson).flatMap(({ words }) => words)).toContain("บาท");
  expect(sceneOf(lesson)[0]?.figure).toBe("๔๕ บาท");
  expect(sceneOf(lesson).map(priceOf)).toEqual(["45", "60", "25", "54", "78", "139"]);
});

test("someone who got past the digits' place before they moved there loses nothing", () => {
  const passed = upTo(lessonOf("oe") as Lesson).filter(({ id }) => !/digits/i.test(id));
  const learner = having(passed);
  const reached = lessonOf("otherFinals") as Lesson;
  const session = planLesson(reached, contextOf());
  expect([advice(learner, START).id, soundedOut(learner)]).toEqual(["digits", 84]);
  expect(LESSONS.filter((lesson) => canOpen(learner, lesson))).toEqual(upTo(reached));
  expect(resumable({ session }, learner)).toBe(session);
});

test("a story is advised as it opens, the rest at the end, and then there is still a review", () => {
  const [first] = STORIES;
  expect(advice(having(upTo(first?.after as Lesson)), START).id).toBe(first?.id);
  let learner = having(LESSONS);
  for (const story of STORIES) {
    expect(advice(learner, START).id).toBe(story.id);
    const session = planStory(story, contextOf());
    expect(questionsOf(session)).toHaveLength(2);
    learner = run(session, perfect, learner).learner;
  }
  expect([STORIES.length, advice(learner, START).kind]).toEqual([12, "review"]);
});

test("a story counts for the run of days, though it is not passed", () => {
  const { learner } = run(planStory(STORIES[0] as Story, contextOf()), { choose: () => null });
  expect([learner.lessons, runOfDays(learner, START)]).toEqual([{}, 1]);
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

test("no tapper who doesn't read passes a lesson, or tests out of one", () => {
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
      for (let tries = 0; tries < 4; tries++) {
        const context = { ...contextOf(), random };
        expect(run(planLesson(lesson, context), tapper).learner.lessons).toEqual({});
        if (tries < 1)
          expect(run(planTest(upTo(lesson), context), tapper).learner.lessons).toEqual({});
      }
    }
    expect(walkThePath(tapper, random, 60).learner.lessons).toEqual({});
  }
});

/** PATH_SEEDS=5 gives the figures of docs/measurements.md. */
const SEEDS = Array.from({ length: Number(import.meta.env.PATH_SEEDS ?? 1) }, (_, at) => at + 1);

test("a learner who forgets finishes at ten minutes a day", () => {
  const neverWrong = walkThePath(perfect, seeded(1), 100).days;
  for (const [firstHalfLife, mostDays] of [
    [1, 100],
    [0.25, 130],
  ] as const) {
    const walks = SEEDS.map((seed) =>
      walkThePath(forgetful(seeded(seed), firstHalfLife), seeded(-seed), mostDays),
    );
    const days = walks.map((walk) => walk.days);
    const minutes = median(walks.flatMap((walk) => walk.lessonMinutes));
    const tries = walks.map((walk) => walk.lessonMinutes.length);
    const dayOfPass = (id: string) =>
      walks.map(({ learner }) => (learner.lessons[id]?.day ?? 0) - (learner.days[0] ?? 0) + 1);
    const firsts = ["good", "lowMarks", "story.cat", "o", "moreDigits", "noodles"].map(
      (id) => `${id} ${dayOfPass(id)}`,
    );
    const asked = walks.flatMap((walk) => walk.asked);
    const tasks = asked.map(({ task }) => task);
    const shares = [...new Set(tasks)].map((task) => {
      const count = tasks.filter((one) => one === task).length;
      return `${task} ${((100 * count) / tasks.length).toFixed(1)}%`;
    });
    console.info(`Half-life ${firstHalfLife}: days ${days}; lessons ${tries}; minutes ${minutes}`);
    console.info(`Passed on day: ${firsts.join("; ")}\n${shares.join(", ")}`);
    expect(Math.max(...days)).toBeLessThanOrEqual(mostDays);
    if (firstHalfLife === 1)
      for (const id of ["lowMarks", "story.cat", "o", "moreDigits"])
        expect(Math.max(...dayOfPass(id)), id).toBeLessThanOrEqual(30);
    // It did forget: it takes longer than someone who never does.
    expect(Math.min(...days)).toBeGreaterThan(neverWrong);
    expect(minutes).toBeLessThan(5.5);
    expect(asked.filter(isFromWriting).length).toBeGreaterThan(asked.length / 2);
  }
  console.info(`Never wrong: ${neverWrong} days`);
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
    expect(firstAnswers(session).filter(({ chosen }) => chosen === null)).toHaveLength(2);
    expect(dueSymbols(learner, START)).toEqual([]);
  });

  test("forgives one slip, and keeps what was passed when it is left", () => {
    const session = planTest(LESSONS.slice(0, 8), contextOf());
    const slip = questionsOf(session).find(({ task }) => task === "tone");
    const slipper: Player = { choose: (q) => (q === slip ? null : q.right) };
    expect(nextIndex(run(session, slipper).learner)).toBe(8);
    const left = play({ session, learner: NEW_LEARNER, now: START }, perfect, START + 40_000);
    expect(nextIndex(left.learner)).toBe(2);
  });

  const FIVE = ["mid", "low", "falling", "high", "rising"];
  const ALL = ["consonant", "vowel", "tone", "digit"];
  const toneless = (phonemes: string) => phonemes.replace(/[MLFHR]/g, "");
  const consonants = (phonemes: string) => phonemes.replace(/[aiɯueɛoɔɤːʔMLFHR]/g, "");
  const TRIES = 200;

  test.each([
    ["only consonants", "first", { kinds: ["consonant"], part: consonants, tones: FIVE }],
    ["letters, and guesses tones", "classes", { kinds: ALL, part: toneless, tones: FIVE }],
    ["letters, and always says mid", "classes", { kinds: ALL, part: toneless, tones: ["mid"] }],
    [
      "letters, and says mid or rising",
      "classes",
      { kinds: ALL, part: toneless, tones: ["mid", "rising"] },
    ],
  ])("places nine in ten who know %s no later than their gap", (name, gap, knows) => {
    const random = seeded(3);
    const at = LESSONS.findIndex(({ id }) => id === gap);
    const places = Array.from({ length: TRIES }, () => {
      const session = planTest(LESSONS.slice(0, at + 1), { ...contextOf(), random });
      return nextIndex(run(session, partReader(random, knows)).learner);
    });
    const share = (count: number) => `${(100 * count) / TRIES}%`;
    const inTime = places.filter((place) => place <= at).length;
    const exact = places.filter((place) => place === at).length;
    console.info(`Knows ${name}: no later ${share(inTime)}, at the gap ${share(exact)}`);
    expect(inTime).toBeGreaterThanOrEqual(0.9 * TRIES);
    expect(exact).toBeGreaterThanOrEqual(0.8 * TRIES);
  });

  test("no one tone passes a lesson on tones, or tests out of it", () => {
    for (const lesson of LESSONS.filter((one) => rulesOf(one).some((r) => r.about === "tone")))
      for (const [seed, tone] of FIVE.entries()) {
        const player: Player = { choose: (q) => (q.task === "tone" ? tone : q.right) };
        expect(run(planLesson(lesson, contextOf(seed)), player).learner.lessons).toEqual({});
        expect(run(planTest([lesson], contextOf(seed)), player).learner.lessons).toEqual({});
      }
  });
});

test("every lesson, rule, sound and look-alike has its words", () => {
  const sounds = LETTERS.flatMap(({ kind, ipa }) =>
    kind === "vowel" ? ipa.replace(/[ːʔ]/g, "") : ipa || [],
  );
  expect(Object.keys(english)).toEqual(
    expect.arrayContaining([
      ...LESSONS.map(({ id }) => `path.name.${id}`),
      ...STORIES.map(({ id }) => `path.${id}`),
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
    expect(advice(missed, START).kind).toBe("lesson");
    const { steps } = planReview(toReview(context), [], context);
    const met = steps.flatMap((step) => (isQuestion(step) ? [] : step.meet));
    expect(met).toHaveLength(5);
    expect(met).toEqual(expect.arrayContaining(steps.filter(isQuestion).map((q) => q.symbol)));
  });

  test("deals any letter of the chart, and introduces it if it is new", () => {
    for (const { glyph, kind } of LETTERS) {
      const session = planReview([glyph], [], contextOf());
      expect(session.steps[0]).toEqual({ meet: glyph });
      expect(session.boards[0]?.length).toBeGreaterThan(3);
      expect(run(session, perfect).learner.items[glyph]?.right).toBe(kind === "tone" ? 1 : 2);
    }
  });

  test("asks in every way, tones included", () => {
    const symbols = ["ก", "ข้าว", "ปลา"];
    const subjects = symbols.map((symbol) => ({ symbol, kind: "word" as const }));
    let learner = having(LESSONS, meet(NEW_LEARNER, subjects, START));
    const tasks = new Set<string>();
    for (let day = 0; day < 40; day++) {
      const context = contextOf(day, learner);
      const session = planReview(symbols, [], context);
      expect(questionsOf(session).map(({ task }) => task)).toContain("tone");
      expect(resumable({ session }, learner)).toBe(session);
      for (const { task } of questionsOf(session)) tasks.add(task);
      learner = run(session, perfect, learner).learner;
    }
    expect([...tasks].sort().join(" ")).toBe(
      "build class find listen need pair price read sentence sound split tone",
    );
  });

  test("ends in reading only when no other has to follow it", () => {
    let learner = having(LESSONS.slice(0, 5), behind);
    const endings: boolean[] = [];
    while (advice(learner, START).kind === "review") {
      const context = contextOf(1, learner);
      const session = planReview(toReview(context), [], context);
      endings.push(questionsOf(session).some(({ task }) => task === "sentence"));
      learner = run(session, perfect, learner).learner;
    }
    expect(endings.length).toBeGreaterThan(1);
    expect(endings.indexOf(true)).toBe(endings.length - 1);
  });

  test("asks a word that was stored with its sound and meaning, though no reader answers", () => {
    const cue = { spoken: "มังคุด", roman: "mang-khút", meaning: "mangosteen" };
    const extra = [{ word: "มังคุด", cue, reading: null }];
    let learner = meet(NEW_LEARNER, [{ symbol: "มังคุด", kind: "word" }], START);
    const tasks = [0, 1, 2].map((seed) => {
      const session = planReview(["มังคุด"], extra, contextOf(seed, learner), true);
      learner = run(session, perfect, learner).learner;
      return questionsOf(session).map(({ task }) => task);
    });
    expect(tasks.flat()).toEqual(["listen", "read", "read"]);
  });

  test("empties what is due, with words from outside the path and words that sound alike", () => {
    const strangers = ["ฆ่า", "ข้า", "ค่า"].map((symbol) => ({ symbol, kind: "word" as const }));
    const extra = [{ word: "ฆ่า", cue: { spoken: "ฆ่า", phonemes: "kʰaːF" }, reading: null }];
    let learner = meet(behind, strangers, START);
    for (let count = 0; count < 90 && dueSymbols(learner, START).length; count++) {
      const context = contextOf(count, learner);
      const session = planReview(toReview(context), extra, context);
      for (const cells of session.boards)
        expect(strangers.filter(({ symbol }) => cells.includes(symbol)).length).toBeLessThan(2);
      learner = run(session, perfect, learner).learner;
    }
    expect(dueSymbols(learner, START)).toEqual([]);
  });
});
