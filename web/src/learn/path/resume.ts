import { letterOf } from "../../content/letters";
import type { Learner } from "../../stores/progress/learner";
import { readOf } from "./drills";
import { canOpen, lessonOf, RULES } from "./lessons";
import { isQuestion, NEW_WORDS, type Session, type Step } from "./study-state";
import { lineOf, needsOf, sentenceOf, storyOf } from "./texts";

/** The stored session, unless it is damaged, of another release's path, or no longer open. */
export function resumable(
  { session }: { session?: Session },
  learner: Learner,
): Session | undefined {
  try {
    if (!session) return undefined;
    const { at, steps, kind } = session;
    const isWhole = steps.every((step) => isSound(step, session));
    const lesson = lessonOf(session.lesson);
    const isOpen = kind !== "lesson" || (lesson && canOpen(learner, lesson));
    return isWhole && isOpen && Number.isInteger(at) && at >= 0 ? session : undefined;
  } catch {
    return undefined;
  }
}

function isSound(step: Step, { boards, extra, kind }: Session): boolean {
  const isKnown = (symbol: string) =>
    Boolean(letterOf(symbol) ?? readOf(symbol, extra) ?? sentenceOf(symbol) ?? lineOf(symbol));
  if (!isQuestion(step)) {
    const { meet } = step;
    return isKnown(meet) || RULES.has(meet) || meet === NEW_WORDS || Boolean(storyOf(meet));
  }
  const { task, symbol, right, board, about, tests } = step;
  const cells = boards[board] as string[];
  const hasAnswer = task === "build" || task === "split" ? cells.length > 0 : cells.includes(right);
  const isAsked = about
    ? needsOf(about).some(({ choices }) => choices[0] === right)
    : isKnown(symbol);
  return hasAnswer && isAsked && (kind !== "test" || tests !== undefined);
}
