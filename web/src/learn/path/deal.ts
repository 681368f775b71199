/** Turns what was asked for into a session. */
import { letterOf } from "../../content/letters";
import type { Learner } from "../../stores/progress/learner";
import { cueOf, readForReview } from "../../stores/progress/words";
import { pathWord } from "./drills";
import { canOpen, LESSONS, lessonOf, nextLesson } from "./lessons";
import { planLesson, planMending, planStory, planTest } from "./plan";
import { planReview, toReview } from "./review";
import { nextIndex } from "./standing";
import type { Study } from "./start";
import type { Session, SessionKind } from "./study-state";
import { storyOf } from "./texts";

/** Undefined if there is no such thing to study. */
export async function deal(
  kind: SessionKind,
  study: Study,
  learner: Learner,
): Promise<Session | undefined> {
  const context = { learner, now: Date.now(), random: Math.random };
  const lesson = lessonOf(study.lesson);
  if (kind === "lesson") {
    const open = lesson && canOpen(learner, lesson) ? lesson : nextLesson(learner);
    if (open && open === lesson && study.mending) return planMending(open, study.mending, context);
    return open && planLesson(open, context);
  }
  if (kind === "test") {
    const skipped = LESSONS.slice(nextIndex(learner), lesson ? lesson.index + 1 : undefined);
    return skipped.length ? planTest(skipped, context) : undefined;
  }
  if (kind === "story") {
    const story = storyOf(study.lesson);
    return story && planStory(story, context);
  }
  const picked = Array.isArray(study.symbols) ? study.symbols : [];
  const symbols = toReview(context, picked);
  const strangers = symbols.filter((symbol) => !letterOf(symbol) && !pathWord(symbol));
  // A word of the path may have been added too, with a meaning of the learner's own.
  const reworded = symbols
    .flatMap((symbol) => (learner.items[symbol]?.meaning && pathWord(symbol)) || [])
    .map((read) => ({ ...read, cue: cueOf(read.word, learner.items[read.word], read.cue) }));
  const extra = [...reworded, ...(await readForReview(strangers, learner))];
  return planReview(symbols, extra, context, picked.length > 0);
}
