/** Deals a session: what is met, which boards are played, and what is called on each. */
import type { ReadWord } from "../../base/protocol";
import { LETTERS, letterOf } from "../../content/letters";
import {
  confusedWith,
  dueSymbols,
  hasPassed,
  type Learner,
  symbolsOf,
} from "../../stores/progress/learner";
import {
  LESSONS,
  type Lesson,
  lettersOf,
  nextLesson,
  rulesOf,
  TWINS,
  upTo,
  WORDS,
} from "./lessons";
import { type Question, readOf, type Session, type SessionKind, type Task } from "./study-state";

export type Context = { learner: Learner; now: number; random(): number };

const TONES = ["mid", "low", "falling", "high", "rising"];
/** Cells on a board: the first size that can be filled, and that holds all its calls. */
const SIZES = { letters: [9, 6, 4], words: [6, 4, 8], pictures: [4] };
const LESSON = { fewest: 18, dueLetters: 3, dueWords: 2, examples: 4, tones: 4, read: 3 };
const REVIEW = { most: 15, mostNew: 5, onBoard: 5 };
/** The first lessons get enough calls between them to be passed, whatever happens later. */
const TEST = { fewest: 14, first: 3, each: 2 };
/** With this many due, a review comes before the next lesson. */
const REVIEW_FIRST_AT = 10;

const unique = <T>(items: T[]) => [...new Set(items)];
const isLetter = (symbol: string) => Boolean(letterOf(symbol));
const isPictured = (word: string) => Boolean(WORDS.get(word)?.cue.image);

/** Undefined for a word of several syllables. */
function toneOf(word: string): string | undefined {
  const [first, second] = WORDS.get(word)?.reading?.syllables ?? [];
  return second ? undefined : first?.tone;
}

/** Everything that the passed lessons have asked. */
function taughtTo(learner: Learner): Set<string> {
  const passed = LESSONS.filter(({ id }) => hasPassed(learner, id));
  const examples = passed.flatMap(rulesOf).flatMap((rule) => rule.examples);
  return new Set([...passed.flatMap((one) => [...one.teaches, ...one.words]), ...examples]);
}

/** What was missed in a game may never have been taught, and is then as good as new. */
function unmetAmong(symbols: string[], learner: Learner): string[] {
  const taught = taughtTo(learner);
  return symbols.filter((symbol) => {
    const item = learner.items[symbol];
    return !item || (!item.right && !taught.has(symbol));
  });
}

/** What the path's one big button does. Only what the path has taught can hold it up. */
export function advice(learner: Learner, now: number): "lesson" | "review" {
  const taught = taughtTo(learner);
  const due = dueSymbols(learner, now).filter((symbol) => taught.has(symbol));
  return due.length >= REVIEW_FIRST_AT || !nextLesson(learner) ? "review" : "lesson";
}

export function planLesson(lesson: Lesson, context: Context): Session {
  const { learner, now } = context;
  const dealer = new Dealer("lesson", context);
  const { words } = lesson;
  const letters = lettersOf(lesson);
  const earlier = upTo(lesson).slice(0, -1);
  const oldLetters = earlier.flatMap(lettersOf);
  const oldWords = earlier.flatMap((one) => one.words).filter((word) => !words.includes(word));
  const due = (among: string[], most: number) =>
    dueSymbols(learner, now)
      .filter((symbol) => among.includes(symbol))
      .slice(0, most);
  dealer.meet(lesson.teaches);

  const review = due(oldLetters, LESSON.dueLetters);
  const calls = dealer.rounds(letters, 2);
  for (const symbol of review) calls.splice(dealer.below(calls.length + 1), 0, symbol);
  dealer.board("listen", calls, oldLetters);

  const rules = rulesOf(lesson);
  const examples = unique(rules.flatMap((rule) => rule.examples));
  if (examples.length > 2) {
    const shown = dealer.distinct("listen", dealer.shuffled(examples));
    dealer.board("listen", shown.slice(0, LESSON.examples), shown);
  }
  if (rules.some((rule) => rule.isAboutTone)) dealer.tones(words, oldWords);

  // With few words, each is both heard and read. Otherwise they are shared out.
  const toRead = dealer.distinct("read", dealer.shuffled(words.filter(isPictured)));
  const isShort = dealer.asked + words.length < LESSON.fewest;
  const read = isShort ? toRead.slice(0, LESSON.read + 1) : toRead.slice(0, LESSON.read);
  const heard = isShort ? words : words.filter((word) => !read.includes(word));
  const listen = dealer.distinct("listen", [...heard, ...due(oldWords, LESSON.dueWords)]);
  const isStillShort = dealer.asked + listen.length + read.length < LESSON.fewest - 2;
  dealer.board("listen", dealer.rounds(listen, isStillShort ? 2 : 1), oldWords, words);
  dealer.board("read", read, oldWords, words);
  return { ...dealer.session, lesson: lesson.id };
}

/** What a review covers: the wanted symbols, or else what is due, or else the soonest due. */
export function toReview({ learner, now }: Context, wanted: string[] = []): string[] {
  const choices = [
    wanted,
    dueSymbols(learner, now),
    symbolsOf(learner),
    LESSONS.flatMap(lettersOf),
  ];
  const symbols = unique(choices.find((choice) => choice.length) ?? []);
  const unmet = unmetAmong(symbols, learner);
  const tooMany = unmet.slice(REVIEW.mostNew);
  return symbols.filter((symbol) => !tooMany.includes(symbol)).slice(0, REVIEW.most);
}

/** `extra` reads the words that the path doesn't have. What is new is met first. */
export function planReview(symbols: string[], extra: ReadWord[], context: Context): Session {
  const { learner } = context;
  const dealer = new Dealer("review", context, extra);
  const unmet = unmetAmong(symbols, learner);
  dealer.meet(unmet);
  const met = symbolsOf(learner).filter((symbol) => isLetter(symbol) || WORDS.has(symbol));
  const letters = dealer.shuffled(symbols.filter(isLetter));
  const words = dealer.shuffled(symbols.filter((symbol) => !isLetter(symbol)));
  // A word that has been heard and found is next read, and so on in turn.
  const isRead = (word: string) => isPictured(word) && (learner.items[word]?.streak ?? 0) % 2 === 1;
  // Someone who has met next to nothing still needs a board to choose from.
  const others = (known: string[], all: string[]) =>
    known.length >= 4 ? known : unique([...known, ...all.slice(0, 6)]);
  const metWords = met.filter((symbol) => !isLetter(symbol));
  const pathWords = LESSONS.flatMap((lesson) => lesson.words);
  const groups: [Task, string[], string[]][] = [
    ["listen", letters, others(met.filter(isLetter), LESSONS.flatMap(lettersOf))],
    ["listen", words.filter((word) => !isRead(word)), others(metWords, pathWords)],
    ["read", words.filter(isRead), others(metWords.filter(isPictured), pathWords)],
  ];
  for (const [task, group, fillers] of groups) {
    const most = task === "read" ? LESSON.read : REVIEW.onBoard;
    for (let left = group; left.length; ) {
      const calls = dealer.distinct(task, left).slice(0, most);
      const again = calls.filter((symbol) => unmet.includes(symbol));
      dealer.board(task, [...calls, ...(calls.length > 1 ? again : [])], fillers);
      left = left.filter((symbol) => !calls.includes(symbol));
    }
  }
  return { ...dealer.session, extra };
}

/** Samples each of these lessons in turn, with a new board for each call. */
export function planTest(lessons: Lesson[], context: Context): Session {
  const dealer = new Dealer("test", context);
  for (const [at, lesson] of lessons.entries()) {
    const share = Math.ceil(TEST.fewest / Math.min(lessons.length, TEST.first));
    const each = at < TEST.first ? share : TEST.each;
    const letters = dealer.shuffled(lettersOf(lesson));
    const words = dealer.shuffled(lesson.words);
    const toned = rulesOf(lesson).some((rule) => rule.isAboutTone) && words.find(toneOf);
    for (let count = 0; count < each; count++) {
      const turn = Math.floor(count / 2);
      const letter = count % 2 === 0 && letters[turn % letters.length];
      const word = words[count % words.length] as string;
      if (count === 0 && toned) dealer.ask("tone", [toned], TONES, lesson.id);
      else if (letter)
        dealer.board("listen", [letter], upTo(lesson).flatMap(lettersOf), [], lesson.id);
      else {
        const fillers = upTo(lesson).flatMap((one) => one.words);
        dealer.board("listen", [word], fillers, words, lesson.id);
      }
    }
  }
  return { ...dealer.session, lesson: lessons.at(-1)?.id };
}

class Dealer {
  readonly session: Session;

  constructor(
    kind: SessionKind,
    private readonly context: Context,
    private readonly extra: ReadWord[] = [],
  ) {
    this.session = { kind, boards: [], steps: [], at: 0 };
  }

  get asked(): number {
    return this.session.steps.filter((step) => "task" in step).length;
  }

  below(count: number): number {
    return Math.floor(this.context.random() * count);
  }

  shuffled<T>(items: T[]): T[] {
    const mixed: T[] = [];
    for (const item of items) mixed.splice(this.below(mixed.length + 1), 0, item);
    return mixed;
  }

  /** Every symbol has its turn before any comes again, and none follows itself. */
  rounds(symbols: string[], count: number): string[] {
    const calls: string[] = [];
    for (let round = 0; round < (symbols.length > 1 ? count : 1); round++) {
      const next = this.shuffled(symbols);
      calls.push(...(next[0] === calls.at(-1) ? next.reverse() : next));
    }
    return calls;
  }

  /** Keeps the first of any that one call would fit: the same sound, or the same picture. */
  distinct(task: Task, symbols: string[]): string[] {
    const keys = symbols.map((symbol) => {
      const cue = readOf(symbol, this.extra)?.cue;
      return (task === "read" ? cue?.image : (cue?.phonemes ?? cue?.spoken)) ?? symbol;
    });
    return symbols.filter((_, at) => keys.indexOf(keys[at] as string) === at);
  }

  meet(things: string[]): void {
    this.session.steps.push(...things.map((meet) => ({ meet })));
  }

  /** Beside the calls go `favourites`, then what the calls are mistaken for, then `fillers`, like first. */
  board(
    task: Task,
    calls: string[],
    fillers: string[],
    favourites: string[] = [],
    lesson?: string,
  ) {
    const [first] = calls;
    if (!first) return;
    const alike = calls.flatMap((symbol) => this.mistakenFor(symbol));
    const kinds = calls.map((symbol) => letterOf(symbol)?.kind);
    const offered = unique([
      ...calls,
      ...favourites,
      ...alike.filter((symbol) => fillers.includes(symbol)),
      ...this.shuffled(fillers.filter((symbol) => kinds.includes(letterOf(symbol)?.kind))),
      ...this.shuffled(fillers),
    ]);
    const fit = this.distinct(task, task === "read" ? offered.filter(isPictured) : offered);
    const sizes = isLetter(first) ? SIZES.letters : task === "read" ? SIZES.pictures : SIZES.words;
    const least = unique(calls).length;
    const size = sizes.find((count) => count <= fit.length && count >= least);
    this.ask(task, calls, this.shuffled(fit.slice(0, size ?? Math.max(least, 3))), lesson);
  }

  /** The lesson's own words, and older ones with other tones. Only tones that were met are offered. */
  tones(words: string[], older: string[]): void {
    const own = this.shuffled(words.filter(toneOf)).slice(0, LESSON.tones - 1);
    const isOther = (word: string) => toneOf(word) && toneOf(word) !== toneOf(own[0] ?? "");
    const others = this.shuffled(older.filter(isOther));
    const met = [...words, ...older].map(toneOf);
    const cells = TONES.filter((tone) => met.includes(tone));
    this.ask("tone", this.shuffled([...own, ...others].slice(0, LESSON.tones)), cells);
  }

  ask(task: Task, calls: string[], cells: string[], lesson?: string): void {
    const board = this.session.boards.push(cells) - 1;
    for (const symbol of calls) {
      const right = task === "tone" ? (toneOf(symbol) as string) : symbol;
      const question: Question = { task, symbol, right, board, ...(lesson && { lesson }) };
      this.session.steps.push(question);
    }
  }

  private mistakenFor(symbol: string): string[] {
    const shape = letterOf(symbol)?.shape;
    const sameShape = LETTERS.filter((letter) => shape && letter.shape === shape);
    return [
      ...confusedWith(this.context.learner, symbol),
      TWINS.get(symbol) ?? symbol,
      ...sameShape.map(({ glyph }) => glyph),
    ];
  }
}
