/** What is best done next, and how far a learner has come. */
import { letterOf } from "../../content/letters";
import { dueSymbols, hasPassed, type Learner, statusOf } from "../../stores/progress/learner";
import { nextLesson, passedBy } from "./lessons";
import { isOpenTo, STORIES } from "./texts";

/** With this many due, a review comes before the next lesson. */
export const REVIEW_FIRST_AT = 10;

export type Advice = { kind: "review"; id?: undefined } | { kind: "lesson" | "story"; id: string };

/** Everything that the passed lessons have taught. */
export const taughtTo = (learner: Learner) =>
  new Set(passedBy(learner).flatMap((one) => [...one.teaches, ...one.words]));

export function taughtAndDue(learner: Learner, now: number): string[] {
  const taught = taughtTo(learner);
  return dueSymbols(learner, now).filter((symbol) => taught.has(symbol));
}

/** Only what the path has taught can hold it up, and only the story that has just opened. */
export function advice(learner: Learner, now: number): Advice {
  if (taughtAndDue(learner, now).length >= REVIEW_FIRST_AT) return { kind: "review" };
  const next = nextLesson(learner);
  const story = STORIES.find(
    (one) =>
      isOpenTo(learner, one) &&
      !hasPassed(learner, one.id) &&
      (!next || one.after.index === next.index - 1),
  );
  if (story) return { kind: "story", id: story.id };
  return next ? { kind: "lesson", id: next.id } : { kind: "review" };
}

/** The percentage of running words whose letters and rules have all been taught. */
export const soundedOut = (learner: Learner) => passedBy(learner).at(-1)?.share ?? 0;

export const wordsKnown = (learner: Learner, now: number) =>
  Object.entries(learner.items).filter(
    ([symbol, { kind }]) =>
      kind === "word" && !letterOf(symbol) && statusOf(learner, symbol, now) === "known",
  ).length;
