import type { Report, Score } from "../../base/protocol";
import { TONES, type Tone, toneOf } from "../../content/reading/tones";

/** The class's answers to words of one syllable, for each tone that anyone was asked. */
export function scoresByTone({ symbols, glossary }: Report): [Tone, Score][] {
  const entries = new Map(glossary);
  return TONES.flatMap((tone): [Tone, Score][] => {
    const scores = symbols.filter(({ symbol }) => toneOf(entries.get(symbol)?.phonemes) === tone);
    const sum = (key: Exclude<keyof Score, "helped">) =>
      scores.reduce((total, score) => total + score[key], 0);
    const score = { right: sum("right"), answered: sum("answered"), asked: sum("asked") };
    return score.asked ? [[tone, score]] : [];
  });
}
