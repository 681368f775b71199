/** Deals a lesson, a test or a story: what is met, and what is asked. */
import { letterOf } from "../../content/letters";
import { dueSymbols } from "../../stores/progress/learner";
import { type Context, Dealer, type Dealt, drills } from "./dealer";
import { FRESH } from "./drills";
import { type Lesson, lettersOf, RULES, upTo } from "./lessons";
import { faceOf, probesOf, sceneProbes } from "./probes";
import { type Mending, NEW_WORDS, type Session, type SessionKind } from "./study-state";
import { needsOf, type Story, sentencesOf } from "./texts";

/** How many of each a lesson asks. */
const LESSON = { due: 2, fresh: 2, classes: 2, meanings: 2, scene: 4 };
const FOR_A_RULE = { tone: 6, type: 6, spelling: 4, sight: 4, use: 0 };
const MENDING = 6;
const TEST = { letters: 3, tone: 6, rule: 2, fewest: 3, spare: 2 };

/** A card is given as the thing that it shows. */
export function sessionOf(kind: SessionKind, parts: (string | Dealt)[]): Session {
  const boards: string[][] = [];
  const steps = parts.map((part) => {
    if (typeof part === "string") return { meet: part };
    const { cells, ...question } = part;
    if (boards.at(-1) !== cells) boards.push(cells);
    return { ...question, board: boards.length - 1 };
  });
  return { kind, boards, steps, at: 0 };
}

const testing = (tests: string, dealt: Dealt[]) => dealt.map((one) => ({ ...one, tests }));

/** From letters, through syllables and words, to sentences and signs. */
export function planLesson(lesson: Lesson, context: Context): Session {
  const dealer = new Dealer(context, upTo(lesson));
  const { teaches, words } = lesson;
  const known = [...dealer.letters, ...dealer.words];
  const due = dueSymbols(context.learner, context.now).filter(
    (symbol) => known.includes(symbol) && !teaches.includes(symbol) && !words.includes(symbol),
  );
  const rules = ruleQuestions(lesson, dealer);
  const sounded = dealer
    .shuffled(words.filter((word) => !rules.some((one) => one.tests && one.symbol === word)))
    .flatMap((word) => dealer.sound(word));
  const scene = sceneProbes(lesson, dealer).slice(0, LESSON.scene);
  const parts = [
    ...teaches,
    ...dealer.listen(dealer.shuffled(lettersOf(lesson))),
    ...letterQuestions(lesson, dealer),
    ...due.slice(0, LESSON.due).flatMap((symbol) => dealer.sound(symbol)),
    ...rules,
    ...sounded.map((one) => ({
      ...one,
      face: faceOf(lesson),
      ...(teaches.includes(one.symbol) && { tests: "sight" }),
    })),
    NEW_WORDS,
    ...dealer.some(LESSON.meanings + (lettersOf(lesson).length ? 0 : 1), words, (word) =>
      dealer.read(word, words),
    ),
    ...dealer.some(1, words, (word) => dealer.build(word)),
    ...dealer.some(1, sentencesOf(lesson), (text) => dealer.split(text)),
    ...sentencesOf(lesson).flatMap((text) => dealer.sentence(text)),
    ...testing("scene", scene),
  ];
  return { ...sessionOf("lesson", parts), lesson: lesson.id };
}

/** Each is read alone, and in syllables that were never met. */
function letterQuestions(lesson: Lesson, dealer: Dealer): Dealt[] {
  const letters = lettersOf(lesson);
  const fresh = letters.flatMap((letter) => FRESH[letter] ?? []);
  const read = [
    ...dealer.shuffled(letters).flatMap((letter) => dealer.sound(letter)),
    ...drills(dealer.some(LESSON.fresh, fresh, (syllable) => dealer.sound(syllable))),
  ];
  const classes = dealer.some(LESSON.classes, letters, (letter) => dealer.consonantClass(letter));
  // Where the classes are new, every new letter is of one of them.
  const older = lesson.teaches.includes("classes") ? dealer.letters : [];
  const others = dealer.some(
    LESSON.classes,
    older.filter((one) => !letters.includes(one)),
    (letter) => dealer.consonantClass(letter),
  );
  return testing("letters", [...read, ...dealer.shuffled([...classes, ...drills(others)])]);
}

/** A second go at only the `things` that fell short, after their cards. */
export function planMending(
  lesson: Lesson,
  { things, accuracy }: Mending,
  context: Context,
): Session {
  const dealer = new Dealer(context, upTo(lesson));
  const bySight = lesson.teaches.filter((thing) => lesson.words.includes(thing));
  const parts = things.flatMap((thing): (string | Dealt)[] => {
    if (thing === "letters") return [...lettersOf(lesson), ...letterQuestions(lesson, dealer)];
    if (thing === "scene")
      return [NEW_WORDS, ...testing(thing, sceneProbes(lesson, dealer).slice(0, MENDING))];
    if (RULES.has(thing))
      return [thing, ...dealer.shuffled(probesOf(thing, lesson, dealer).slice(0, MENDING))];
    return [
      ...bySight,
      ...testing(
        thing,
        dealer.some(MENDING, lesson.words, (word) => dealer.sound(word)),
      ),
    ];
  });
  return { ...sessionOf("lesson", parts), lesson: lesson.id, accuracy };
}

/** A lesson with no rule of tone still keeps the old ones in use. */
function ruleQuestions(lesson: Lesson, dealer: Dealer): Dealt[] {
  const own = lesson.teaches.flatMap((thing) => {
    const rule = RULES.get(thing);
    if (!rule) return [];
    return dealer.shuffled(probesOf(thing, lesson, dealer).slice(0, FOR_A_RULE[rule.about]));
  });
  const hasTones = own.some(({ task }) => task === "tone");
  return [...own, ...(hasTones ? [] : toneDrills(dealer, 1)), ...pairDrills(dealer)];
}

export function toneDrills(dealer: Dealer, count: number): Dealt[] {
  const rules = dealer.taught.flatMap(({ teaches }) => teaches.filter((one) => RULES.has(one)));
  const ask = (rule: string) => dealer.some(1, FRESH[rule] ?? [], (one) => dealer.tone(one));
  return drills(dealer.some(count, rules, ask));
}

export const pairDrills = (dealer: Dealer) =>
  drills(dealer.some(1, dealer.paired, (word) => dealer.pair(word)));

/** Probes each lesson in turn. Spare questions follow each thing's, for use after a miss. */
export function planTest(lessons: Lesson[], context: Context): Session {
  const parts = lessons.flatMap((lesson) => {
    const dealer = new Dealer(context, upTo(lesson));
    const kindOf = (thing: string) => letterOf(thing)?.kind;
    const letters = dealer
      .shuffled(lettersOf(lesson).filter((letter) => kindOf(letter) !== "tone"))
      .sort((a, b) => Number(kindOf(b) === "vowel") - Number(kindOf(a) === "vowel"));
    const things = [...letters.slice(0, TEST.letters), ...lesson.teaches.filter((t) => !kindOf(t))];
    const share = Math.ceil(TEST.fewest / things.length);
    return things.flatMap((thing) => {
      const about = RULES.get(thing)?.about;
      const count = Math.max(share, about === "tone" ? TEST.tone : about ? TEST.rule : 1);
      return probesOf(thing, lesson, dealer)
        .slice(0, count + TEST.spare)
        .map((one, at) => ({ ...one, lesson: lesson.id, ...(at >= count && { isSpare: true }) }));
    });
  });
  return { ...sessionOf("test", parts), lesson: lessons.at(-1)?.id };
}

export function planStory({ id, after }: Story, context: Context): Session {
  const dealer = new Dealer(context, upTo(after));
  const questions = needsOf(id).flatMap((need) => dealer.need(need, "story"));
  return { ...sessionOf("story", [id, ...questions]), lesson: id };
}
