/** Simulated learners, who play through the real plans, sessions and scheduler. */
import { nextLesson } from "../src/learn/path/lessons";
import { advice, planLesson, planReview, toReview } from "../src/learn/path/plan";
import {
  advance,
  answer,
  isOver,
  isQuestion,
  type Question,
  type Session,
} from "../src/learn/path/study-state";
import { type Learner, NEW_LEARNER } from "../src/stores/progress/learner";

export const DAY_MS = 86_400_000;
export const START = new Date(2030, 0, 7, 18).getTime();
/** With the pause that follows it. */
const SECONDS = { letter: 8, rule: 25, right: 5, wrong: 11, between: 15 };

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
      player.see?.(step.symbol, now);
      now += 1000 * (chosen === step.right ? SECONDS.right : SECONDS.wrong);
    } else if (step) {
      player.see?.(step.meet, now);
      now += 1000 * (/^[a-z]/.test(step.meet) ? SECONDS.rule : SECONDS.letter);
    }
    [session, learner] = advance(session, learner, now);
  }
  return { session, learner, now };
}

type Trace = { halfLife: number; seenAt: number };

/**
 * Forgets by halves, which is not FSRS's curve. A first sight halves in `firstHalfLife` days, and
 * each later one lengthens that, the more so the longer it was left. A word that isn't remembered
 * can be worked out, if every letter of it is. One tap in 25 slips. Anything else is a guess.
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
      const knows = recalls(symbol, now) || (worksOut && random() < (task === "tone" ? 0.7 : 0.9));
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

/** Presses the path's big button for ten minutes a day. What is unfinished waits for tomorrow. */
export function walkThePath(player: Player, random: () => number, mostDays: number) {
  let learner = NEW_LEARNER;
  let session: Session | undefined;
  const lessonMinutes: number[] = [];
  let spent = 0;
  for (let day = 0; day < mostDays; day++) {
    let now = START + day * DAY_MS;
    for (const until = now + 600_000; now < until; now += 1000 * SECONDS.between) {
      const lesson = nextLesson(learner);
      if (!lesson) return { days: day + 1, learner, lessonMinutes };
      const context = { learner, now, random };
      session ??=
        advice(learner, now) === "lesson"
          ? planLesson(lesson, context)
          : planReview(toReview(context), [], context);
      const played: Played = play({ session, learner, now }, player, until);
      spent += played.now - now;
      ({ session, learner, now } = played);
      if (!isOver(session)) continue;
      if (session.kind === "lesson") lessonMinutes.push(spent / 60_000);
      [session, spent] = [undefined, 0];
    }
  }
  return { days: Number.POSITIVE_INFINITY, learner, lessonMinutes };
}
