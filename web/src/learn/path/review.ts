/** Deals a review. */
import type { ReadWord } from "../../base/protocol";
import { letterOf } from "../../content/letters";
import { dueSymbols, type Learner, symbolsOf } from "../../stores/progress/learner";
import { REVIEW_FIRST_AT, taughtAndDue, taughtTo } from "./advice";
import { type Context, Dealer, type Dealt, drills, unique } from "./dealer";
import { FRESH } from "./drills";
import { LESSONS, lettersOf, passedBy } from "./lessons";
import { pairDrills, sessionOf, toneDrills } from "./plan";
import { sceneProbes } from "./probes";
import type { Session } from "./study-state";
import { sentencesOf } from "./texts";

const REVIEW = { most: 15, mostNew: 5, tones: 2 };

type Way = "listen" | "sound" | "consonantClass" | "tone" | "pair" | "read" | "build";

/** Each right answer moves a symbol on to the next way of asking that suits it. */
const WAYS: Record<"letter" | "word", Way[]> = {
  letter: ["listen", "sound", "consonantClass", "sound"],
  word: ["listen", "read", "tone", "build", "read", "pair", "sound"],
};

/** What was missed in a game may never have been taught, and is then as good as new. */
function unmetAmong(symbols: string[], learner: Learner): string[] {
  const taught = taughtTo(learner);
  return symbols.filter((symbol) => {
    const item = learner.items[symbol];
    return !item || (!item.right && !taught.has(symbol));
  });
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
  const tooMany = unmetAmong(symbols, learner).slice(REVIEW.mostNew);
  return symbols.filter((symbol) => !tooMany.includes(symbol)).slice(0, REVIEW.most);
}

/**
 * `extra` reads the words that the path doesn't have. What is new is met first. The last review
 * before the path goes on ends with reading, unless the learner picked its symbols.
 */
export function planReview(
  symbols: string[],
  extra: ReadWord[],
  context: Context,
  isPicked = false,
): Session {
  const { learner } = context;
  const dealer = new Dealer(context, passedBy(learner), extra);
  const unmet = unmetAmong(symbols, learner);
  const taught = taughtTo(learner);

  function ask(symbol: string): Dealt[] {
    const ways = WAYS[letterOf(symbol) ? "letter" : "word"];
    const turn = (learner.items[symbol]?.right ?? 0) % ways.length;
    // A word from outside the path may have its tone by a rule that is still to come.
    const isFair = (way: Way) => way !== "tone" || taught.has(symbol) || dealer.knows("moreMarks");
    for (const way of [...ways.slice(turn), ...ways].filter(isFair)) {
      const dealt = way === "listen" ? dealer.listen([symbol]) : dealer[way](symbol);
      if (dealt.length) return dealt;
    }
    return [];
  }

  const waiting = taughtAndDue(learner, context.now).filter((one) => !symbols.includes(one));
  const endsInReading = !isPicked && waiting.length < REVIEW_FIRST_AT;
  const newLetters = unmet.filter((symbol) => letterOf(symbol));
  const parts = [
    ...unmet,
    ...dealer.listen(dealer.shuffled(newLetters)),
    ...dealer
      .shuffled(symbols)
      .flatMap((symbol) => (newLetters.includes(symbol) ? dealer.sound(symbol) : ask(symbol))),
    ...(endsInReading ? reading(dealer) : []),
  ];
  return { ...sessionOf("review", parts), extra };
}

/** What no schedule holds: a new syllable, the rules of tone, a sentence and a sign. */
function reading(dealer: Dealer): Dealt[] {
  const { taught } = dealer;
  const fresh = dealer.letters.flatMap((letter) => FRESH[letter] ?? []);
  const sentences = taught.flatMap(sentencesOf);
  const syllables = [
    ...drills(dealer.some(taught.length && 1, fresh, (syllable) => dealer.sound(syllable))),
    ...pairDrills(dealer),
  ];
  const texts = [
    ...dealer.some(1, sentences, (text) => dealer.split(text)),
    ...dealer.some(1, sentences, (text) => dealer.sentence(text)),
    ...dealer.some(1, taught, (lesson) => dealer.shuffled(sceneProbes(lesson, dealer)).slice(0, 1)),
  ];
  return [
    ...toneDrills(dealer, REVIEW.tones),
    ...dealer.shuffled(syllables).slice(0, 1),
    ...dealer.shuffled(texts).slice(0, 2),
  ];
}
