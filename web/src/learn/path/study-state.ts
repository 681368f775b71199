/**
 * A lesson, a review or a test under way, as plain data that can be stored after every tap.
 * Its boards are drills, not games: every call is on the board, and a stamped cell may be called
 * again, so that the last calls can't be guessed.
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
import { recordAnswer } from "../../stores/progress/schedule";
import { LESSONS, lessonOf, lettersOf, WORDS } from "./lessons";

export type SessionKind = "lesson" | "review" | "test";

/** Hear it and find it; read it and find its picture; or read it and find its tone. */
export type Task = "listen" | "read" | "tone";

export type Question = {
  task: Task;
  symbol: string;
  /** The cell that is right: the symbol, or its tone. */
  right: string;
  /** Which of the session's boards. */
  board: number;
  /** In a test, the lesson that it stands for. */
  lesson?: string;
  /** A missed call that has come back. The answer has been seen, so it counts for nothing. */
  isRetry?: boolean;
  /** Its clue gave the answer, so finding it earns nothing. */
  isHelped?: boolean;
  /** Set by the answer. Null is "Show me". */
  chosen?: string | null;
};
export type Step = { meet: string } | Question;

export type Session = {
  kind: SessionKind;
  lesson?: string;
  boards: string[][];
  steps: Step[];
  at: number;
  /** Words from outside the path, for a review. */
  extra?: ReadWord[];
};

export const PASS_MARK = 0.8;
/** To skip lessons takes a surer hand than to pass one, over enough answers to rule out luck. */
const TEST = { mark: 0.85, fewest: 12, misses: 4, among: 8 };
/** What was tested out of comes up for review over this many days. */
const SPREAD_DAYS = 28;

export const isQuestion = (step?: Step): step is Question => step !== undefined && "task" in step;
export const isOver = ({ at, steps }: Session) => at >= steps.length;
export const isRight = ({ chosen, right }: Question) => chosen === right;

export const readOf = (symbol: string, extra: ReadWord[] = []) =>
  WORDS.get(symbol) ?? extra.find(({ word }) => word === symbol);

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

/** Answers the current question, once. Outside a test, a miss comes back at the end of its board. */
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
  if (!right && session.kind !== "test") {
    const last = steps.findLastIndex((step) => isQuestion(step) && step.board === asked.board);
    steps.splice(last + 1, 0, { ...asked, isRetry: true });
  }
  // A test asks what was never taught, and a miss there is nothing to review.
  if (!right && session.kind === "test") return [{ ...session, steps }, learner];
  const mistaken = asked.task === "tone" ? undefined : (chosen ?? undefined);
  const given = { ...subjectOf(asked.symbol), right, chosen: mistaken };
  return [{ ...session, steps }, recordAnswer(learner, given, now)];
}

/** Moves past a card or an answered question. The last step passes what has been earned. */
export function advance(session: Session, learner: Learner, now: number): [Session, Learner] {
  const step = session.steps[session.at];
  if (!step || (isQuestion(step) && step.chosen === undefined)) return [session, learner];
  const next = { ...session, at: isBeyondReach(session) ? session.steps.length : session.at + 1 };
  return [next, isOver(next) ? conclude(next, learner, now) : learner];
}

function isBeyondReach(session: Session): boolean {
  const latest = firstAnswers(session).slice(-TEST.among);
  return session.kind === "test" && latest.filter((one) => !isRight(one)).length >= TEST.misses;
}

/** The ids of the lessons that a finished session passes. */
export function earned(session: Session): string[] {
  const answers = firstAnswers(session);
  if (session.kind === "lesson")
    return session.lesson && accuracyOf(answers) >= PASS_MARK ? [session.lesson] : [];
  const tested = [...new Set(answers.flatMap(({ lesson }) => lesson ?? []))];
  const isWhole = answers.length === session.steps.length;
  // A test that went wrong still passes the lessons up to the last that went well.
  for (let count = tested.length; count > 0; count--) {
    const ids = tested.slice(0, count);
    const within = answers.filter(({ lesson = "" }) => ids.includes(lesson));
    const planned = session.steps.filter((s) => isQuestion(s) && s.lesson === ids.at(-1));
    const endsWell = (isWhole && count === tested.length) || (planned as Question[]).every(isRight);
    if (endsWell && within.length >= TEST.fewest && accuracyOf(within) >= TEST.mark) return ids;
  }
  return [];
}

function conclude(session: Session, before: Learner, now: number): Learner {
  const accuracy = accuracyOf(firstAnswers(session));
  const testedOut = session.kind === "test";
  let learner = before;
  for (const id of earned(session)) {
    const lesson = lessonOf(id);
    if (!lesson) continue;
    learner = passLesson(learner, id, { accuracy, ...(testedOut && { testedOut }) }, now);
    const days = testedOut ? 2 + Math.floor((lesson.index * SPREAD_DAYS) / LESSONS.length) : 1;
    learner = meet(learner, [...lettersOf(lesson), ...lesson.words].map(subjectOf), now, days);
  }
  return learner;
}

function subjectOf(symbol: string): Subject {
  const cue = WORDS.get(symbol)?.cue;
  const kind: Kind = letterOf(symbol) ? "letter" : cue && !cue.meaning ? "syllable" : "word";
  return { symbol, kind };
}

/** Each symbol that was missed, once, with what it was taken for. */
export function confusions(session: Session): Question[] {
  const missed = firstAnswers(session).filter((one) => !isRight(one));
  return missed.filter((one, at) => missed.findIndex((m) => m.symbol === one.symbol) === at);
}
