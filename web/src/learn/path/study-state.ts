/**
 * A lesson, a review, a test or a story under way, as plain data that can be stored after every
 * tap. Its boards are drills, not games: the answer is always on the board.
 */
import type { ReadWord } from "../../base/protocol";
import { letterOf } from "../../content/letters";
import {
  type Kind,
  type Learner,
  meet,
  passLesson,
  type Subject,
} from "../../stores/progress/learner";
import { countDay, recordAnswer } from "../../stores/progress/schedule";
import { pathWord } from "./drills";
import { LESSONS, lessonOf, lettersOf } from "./lessons";

export type SessionKind = "lesson" | "review" | "test" | "story";

/** The methods of `Dealer` say what each asks. Only "listen" and "build" start from a sound. */
export type Task =
  | "listen"
  | "build"
  | "sound"
  | "class"
  | "tone"
  | "pair"
  | "read"
  | "split"
  | "sentence"
  | "find"
  | "price"
  | "need"
  | "story";

export type Face = "loopless" | "hand";

export type Question = {
  task: Task;
  symbol: string;
  /** The cell that is right, or what the cells must be made into. */
  right: string;
  /** Which of the session's boards. */
  board: number;
  /** What it can't be solved without. A lesson is passed on each such thing. */
  tests?: string;
  /** In a test, the lesson that it stands for. */
  lesson?: string;
  /** In a test, asked only after a miss on the same thing. */
  isSpare?: boolean;
  /** Its symbol is only an exercise, and doesn't go into the reviews. */
  isDrill?: boolean;
  face?: Face;
  /** The lines of the menu that a price is read from. */
  shown?: string[];
  /** The lesson or the story whose written question this is. */
  about?: string;
  /** A missed call that has come back. The answer has been seen, so it counts for nothing. */
  isRetry?: boolean;
  /** Its clue gave the answer, so finding it earns nothing. */
  isHelped?: boolean;
  /** Set by the answer. Null is "Show me". */
  chosen?: string | null;
};
/** A card shows a letter, a word, a rule, a story or `NEW_WORDS`. */
export type Step = { meet: string } | Question;

export const NEW_WORDS = "newWords";

export type Session = {
  kind: SessionKind;
  /** A lesson's id or a story's. */
  lesson?: string;
  boards: string[][];
  steps: Step[];
  at: number;
  /** Words from outside the path, for a review. */
  extra?: ReadWord[];
  /** In a second go at a part of a lesson, the accuracy of the whole. */
  accuracy?: number;
};

export type Mending = { things: string[]; accuracy: number };

export const PASS_MARK = 0.8;
/** For each thing that a lesson tests. */
const THING_MARK = 0.75;
/** A miss comes back after so many other questions. */
const RETRY_GAP = 3;
/** What was tested out of comes up for review over this many days. */
const SPREAD_DAYS = 28;

export const isQuestion = (step?: Step): step is Question => step !== undefined && "task" in step;
export const isOver = ({ at, steps }: Session) => at >= steps.length;
export const isRight = ({ chosen, right }: Question) => chosen === right;

/** The answers that count. */
export const firstAnswers = ({ steps }: Session) =>
  steps
    .filter(isQuestion)
    .filter((one) => one.chosen !== undefined && !one.isRetry && !(one.isHelped && isRight(one)));

export const withHelp = (session: Session): Session => ({
  ...session,
  steps: session.steps.map((step, at) => (at === session.at ? { ...step, isHelped: true } : step)),
});

export const accuracyOf = (answers: Question[]) =>
  answers.filter(isRight).length / (answers.length || 1);

/** Answers the current question, once. Outside a test, a miss comes back a little later. */
export function answer(
  session: Session,
  learner: Learner,
  chosen: string | null,
  now: number,
): [Session, Learner] {
  const asked = session.steps[session.at];
  if (!isQuestion(asked) || asked.chosen !== undefined) return [session, learner];
  const steps = session.steps.map((step, at) => (at === session.at ? { ...asked, chosen } : step));
  const right = chosen === asked.right;
  if (asked.isRetry || (asked.isHelped && right)) return [{ ...session, steps }, learner];
  const isTest = session.kind === "test";
  if (!right && !isTest) steps.splice(retryPlace(session, asked), 0, { ...asked, isRetry: true });
  // A test asks what was never taught, and a miss there is nothing to review.
  if (asked.isDrill || (isTest && !right)) return [{ ...session, steps }, countDay(learner, now)];
  const isASymbol = ["listen", "sound", "pair", "read"].includes(asked.task);
  const given = { ...subjectOf(asked.symbol), right, chosen: (isASymbol && chosen) || undefined };
  return [{ ...session, steps }, recordAnswer(learner, given, now)];
}

/** At the end of a board that has more calls, and otherwise after a gap, but before any card. */
function retryPlace({ steps, at }: Session, { board }: Question): number {
  const last = steps.findLastIndex((step) => isQuestion(step) && step.board === board);
  if (last > at) return last + 1;
  const card = steps.findIndex((step, index) => index > at && !isQuestion(step));
  return Math.min(at + 1 + RETRY_GAP, card < 0 ? steps.length : card);
}

/** Moves past a card or an answered question. A test passes each lesson as it goes. */
export function advance(session: Session, learner: Learner, now: number): [Session, Learner] {
  const step = session.steps[session.at];
  if (!step || (isQuestion(step) && step.chosen === undefined)) return [session, learner];
  if (session.kind === "test" && isQuestion(step)) return advanceTest(session, step, learner, now);
  const next = { ...session, at: session.at + 1 };
  const [id] = isOver(next) ? earned(next) : [];
  const accuracy = session.accuracy ?? accuracyOf(firstAnswers(next));
  return [next, id ? pass(learner, id, accuracy, now) : learner];
}

function advanceTest(
  session: Session,
  { lesson = "" }: Question,
  learner: Learner,
  now: number,
): [Session, Learner] {
  const own = questionsFor(session, lesson);
  const verdict = verdictOn(own);
  const missed = own.find(isMissed);
  const isWanted = (step: Step, at: number) =>
    at > session.at &&
    isQuestion(step) &&
    (!step.isSpare || (step.lesson === lesson && step.tests === missed?.tests));
  const at = verdict === "failed" ? -1 : session.steps.findIndex(isWanted);
  const answers = own.filter(({ chosen }) => chosen !== undefined);
  return [
    { ...session, at: at < 0 ? session.steps.length : at },
    verdict === "passed" ? pass(learner, lesson, accuracyOf(answers), now, true) : learner,
  ];
}

const isMissed = (question: Question) => question.chosen !== undefined && !isRight(question);

const questionsFor = ({ steps }: Session, lesson: string) =>
  steps.filter(isQuestion).filter((one) => one.lesson === lesson);

/** One miss may be a slip, if every spare question on the same thing is then right. */
function verdictOn(questions: Question[]): "passed" | "failed" | "open" {
  const [missed, ...more] = questions.filter(isMissed);
  const spares = questions.filter((one) => one.isSpare && one.tests === missed?.tests);
  if (more.length || (missed && !spares.length)) return "failed";
  const due = [...questions.filter((one) => !one.isSpare), ...spares];
  return due.every(({ chosen }) => chosen !== undefined) ? "passed" : "open";
}

/** What the session tests, and went too badly to pass it. */
export function shortfalls(session: Session): string[] {
  const answers = firstAnswers(session);
  const things = [...new Set(answers.flatMap(({ tests }) => tests ?? []))];
  return things.filter(
    (thing) => accuracyOf(answers.filter(({ tests }) => tests === thing)) < THING_MARK,
  );
}

/** If a lesson went well but for some things, only those need another go. */
export function mendingOf(session: Session): Mending | undefined {
  const answers = firstAnswers(session);
  const things = shortfalls(session);
  const rest = answers.filter(({ tests = "" }) => !things.includes(tests));
  const isRestPassed = !rest.length || accuracyOf(rest) >= PASS_MARK;
  if (session.kind !== "lesson" || !things.length || !isRestPassed) return undefined;
  return { things, accuracy: session.accuracy ?? accuracyOf(answers) };
}

/** The ids of the lessons, or of the story, that a finished session passes. */
export function earned(session: Session): string[] {
  const answers = firstAnswers(session);
  if (session.kind === "test") {
    const tested = [...new Set(answers.flatMap(({ lesson }) => lesson ?? []))];
    return tested.filter((id) => verdictOn(questionsFor(session, id)) === "passed");
  }
  const isMending = session.accuracy !== undefined;
  const isPassed = (isMending || accuracyOf(answers) >= PASS_MARK) && !shortfalls(session).length;
  return session.lesson && isPassed ? [session.lesson] : [];
}

function pass(before: Learner, id: string, accuracy: number, now: number, testedOut = false) {
  const result = { accuracy, ...(testedOut && { testedOut }) };
  const learner = passLesson(before, id, result, now);
  const lesson = lessonOf(id);
  if (!lesson) return learner;
  const days = testedOut ? 2 + Math.floor((lesson.index * SPREAD_DAYS) / LESSONS.length) : 1;
  return meet(learner, [...lettersOf(lesson), ...lesson.words].map(subjectOf), now, days);
}

function subjectOf(symbol: string): Subject {
  const cue = pathWord(symbol)?.cue;
  const kind: Kind = letterOf(symbol) ? "letter" : cue && !cue.meaning ? "syllable" : "word";
  return { symbol, kind };
}

/** Each letter or word that was missed, once, with what it was taken for. */
export function confusions(session: Session): Question[] {
  const missed = firstAnswers(session).filter((one) => !isRight(one) && !one.isDrill);
  return missed.filter((one, at) => missed.findIndex((m) => m.symbol === one.symbol) === at);
}
