/** Turns what was asked for into a session, or finds the one that was left. */
import { letterOf } from "../../content/letters";
import type { Learner } from "../../stores/progress/learner";
import { learner as current } from "../../stores/progress/store";
import { readForReview } from "../../stores/progress/words";
import { LESSONS, lessonOf, nextLesson, RULES, WORDS } from "./lessons";
import { planLesson, planReview, planTest, toReview } from "./plan";
import { nextIndex } from "./standing";
import { type Study, storedStudy } from "./start";
import { isOver, isQuestion, readOf, type Session, type SessionKind } from "./study-state";

/** Undefined if there is no such thing to study. */
export async function deal(
  kind: SessionKind,
  study: Study,
  learner: Learner,
): Promise<Session | undefined> {
  const context = { learner, now: Date.now(), random: Math.random };
  const lesson = lessonOf(study.lesson);
  const next = nextIndex(learner);
  if (kind === "lesson") {
    const open = lesson && lesson.index <= next ? lesson : nextLesson(learner);
    return open && planLesson(open, context);
  }
  if (kind === "test") {
    const skipped = LESSONS.slice(next, lesson ? lesson.index + 1 : undefined);
    return skipped.length ? planTest(skipped, context) : undefined;
  }
  const symbols = toReview(context, Array.isArray(study.symbols) ? study.symbols : []);
  const strangers = symbols.filter((symbol) => !letterOf(symbol) && !WORDS.has(symbol));
  return planReview(symbols, await readForReview(strangers, learner), context);
}

/** The stored session, unless it is damaged, of another release's path, or no longer open. */
export function resumable({ session }: Study, learner: Learner): Session | undefined {
  try {
    if (!session) return undefined;
    const { at, steps, boards, extra, kind } = session;
    const isKnown = (symbol: string) => letterOf(symbol) || readOf(symbol, extra);
    const isWhole = steps.every((step) =>
      isQuestion(step)
        ? isKnown(step.symbol) && boards[step.board]?.includes(step.right)
        : isKnown(step.meet) || RULES.has(step.meet),
    );
    const isOpen =
      kind !== "lesson" || (lessonOf(session.lesson)?.index ?? Infinity) <= nextIndex(learner);
    return isWhole && isOpen && Number.isInteger(at) && at >= 0 ? session : undefined;
  } catch {
    return undefined;
  }
}

/** The current profile's session of this kind, if it was begun and not finished. */
export function underWay(kind: SessionKind): Session | undefined {
  const session = resumable(storedStudy(kind), current.value);
  return session && session.at > 0 && !isOver(session) ? session : undefined;
}

/** Carries on with this lesson if it is under way, and else starts it. */
export const lessonStudy = (lesson: string): Study =>
  underWay("lesson")?.lesson === lesson ? storedStudy("lesson") : { lesson };
