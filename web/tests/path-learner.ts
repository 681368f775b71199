/** Simulated learners, who play through the real plans, sessions and scheduler. */
import { letterOf } from "../src/content/letters";
import { advice } from "../src/learn/path/advice";
import "../src/learn/path/all-tables";
import { readOf } from "../src/learn/path/drills";
import { lessonOf, nextLesson } from "../src/learn/path/lessons";
import { planLesson, planMending, planStory } from "../src/learn/path/plan";
import { planReview, toReview } from "../src/learn/path/review";
import {
  advance,
  answer,
  firstAnswers,
  isOver,
  isQuestion,
  mendingOf,
  NEW_WORDS,
  type Question,
  type Session,
} from "../src/learn/path/study-state";
import { storyOf } from "../src/learn/path/texts";
import { type Learner, NEW_LEARNER } from "../src/stores/progress/learner";

export const DAY_MS = 86_400_000;
export const START = new Date(2030, 0, 7, 18).getTime();
/** With the pause that follows it. */
const SECONDS = { letter: 8, rule: 25, story: 90, tap: 5, text: 12, miss: 6, between: 15 };
const ON_TEXT = ["split", "sentence", "find", "price", "need", "story"];

export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export type Player = {
  choose(question: Question, cells: string[], now: number, session: Session): string | null;
  /** A card, or an answer's reveal. */
  see?(thing: string, now: number): void;
};

export type Played = { session: Session; learner: Learner; now: number };

/** Plays until the session is over, or the clock reaches `until`. */
export function play(from: Played, player: Player, until = Number.POSITIVE_INFINITY): Played {
  let { session, learner, now } = from;
  while (!isOver(session) && now < until) {
    const step = session.steps[session.at];
    if (isQuestion(step)) {
      const chosen = player.choose(step, session.boards[step.board] ?? [], now, session);
      [session, learner] = answer(session, learner, chosen, now);
      for (const word of step.symbol.split(" ")) player.see?.(word, now);
      const isSlow = step.task === "build" || ON_TEXT.includes(step.task);
      now += 1000 * (isSlow ? SECONDS.text : SECONDS.tap);
      now += chosen === step.right ? 0 : 1000 * SECONDS.miss;
    } else if (step) {
      const story = storyOf(step.meet)?.sentences.join(" ").split(" ");
      const words = step.meet === NEW_WORDS ? lessonOf(session.lesson)?.words : story;
      for (const thing of new Set(words ?? [step.meet])) player.see?.(thing, now);
      now += 1000 * SECONDS[story ? "story" : /^[a-z]/.test(step.meet) ? "rule" : "letter"];
    }
    [session, learner] = advance(session, learner, now);
  }
  return { session, learner, now };
}

type Trace = { halfLife: number; seenAt: number };

/**
 * Forgets by halves, which is not FSRS's curve. A first sight halves in `firstHalfLife` days, and
 * each later one lengthens that, the more so the longer it was left. A word that isn't remembered
 * can be sounded out, if every letter of it is, but its meaning can't. A text is understood if more
 * than half of its words are remembered. One tap in 25 slips. Anything else is a guess.
 */
export function forgetful(random: () => number, firstHalfLife: number): Player {
  const traces = new Map<string, Trace>();
  const chance = (thing: string, now: number) => {
    const trace = traces.get(thing);
    return trace ? 0.5 ** ((now - trace.seenAt) / DAY_MS / trace.halfLife) : 0;
  };
  const recalls = (thing: string, now: number) => random() < 0.95 * chance(thing, now);
  return {
    choose({ symbol, right, task }, cells, now) {
      const letters = [...symbol].flatMap((c) =>
        [c, `-${c}`, `${c}-`].filter((s) => traces.has(s)),
      );
      const worksOut = letters.length > 1 && letters.every((letter) => recalls(letter, now));
      const words = symbol.split(" ");
      const knows = ON_TEXT.includes(task)
        ? words.filter((word) => recalls(word, now) || /[๐-๙]/.test(word)).length > words.length / 2
        : recalls(symbol, now) ||
          (task !== "read" && worksOut && random() < (task === "tone" ? 0.7 : 0.9));
      return knows && random() > 0.04
        ? right
        : (cells[Math.floor(random() * cells.length)] ?? null);
    },
    see(thing, now) {
      const trace = traces.get(thing);
      const growth = 1.15 + 3 * Math.min(0.5, 1 - chance(thing, now));
      traces.set(thing, { halfLife: trace ? trace.halfLife * growth : firstHalfLife, seenAt: now });
    },
  };
}

/** Rules out what it can by the `part` of a sound that it can read, and guesses among the rest. */
export function partReader(
  random: () => number,
  knows: { kinds: string[]; part(phonemes: string): string; tones: string[] },
): Player {
  const any = (cells: string[]) => cells[Math.floor(random() * cells.length)] ?? null;
  const partOf = (word: string) => knows.part(readOf(word)?.cue.phonemes ?? word);
  return {
    choose({ task, symbol, right }, cells) {
      const letter = letterOf(symbol);
      if (task === "tone") return any(knows.tones);
      if (letter) return knows.kinds.includes(letter.kind) ? right : any(cells);
      if (task !== "sound" && task !== "pair") return right;
      return any(cells.filter((cell) => partOf(cell) === partOf(symbol)));
    },
  };
}

/** Presses the path's big button for ten minutes a day. What is unfinished waits for tomorrow. */
export function walkThePath(player: Player, random: () => number, mostDays: number) {
  let learner = NEW_LEARNER;
  let session: Session | undefined;
  const lessonMinutes: number[] = [];
  const asked: Question[] = [];
  let spent = 0;
  for (let day = 0; day < mostDays; day++) {
    let now = START + day * DAY_MS;
    for (const until = now + 600_000; now < until; now += 1000 * SECONDS.between) {
      const context = { learner, now, random };
      if (!session) {
        const { id } = advice(learner, now);
        const [lesson, story] = [lessonOf(id), storyOf(id)];
        if (!story && !nextLesson(learner) && "story.menu" in learner.lessons)
          return { days: day + 1, learner, lessonMinutes, asked };
        session =
          (lesson && planLesson(lesson, context)) ??
          (story && planStory(story, context)) ??
          planReview(toReview(context), [], context);
      }
      const played: Played = play({ session, learner, now }, player, until);
      spent += played.now - now;
      ({ session, learner, now } = played);
      if (!isOver(session)) continue;
      const isWhole = session.kind === "lesson" && session.accuracy === undefined;
      if (isWhole) lessonMinutes.push(spent / 60_000);
      asked.push(...firstAnswers(session));
      const [mending, mended] = [mendingOf(session), lessonOf(session.lesson)];
      session = mending && mended && planMending(mended, mending, { learner, now, random });
      spent = 0;
    }
  }
  return { days: Number.POSITIVE_INFINITY, learner, lessonMinutes, asked };
}
