import { useEffect, useState } from "preact/hooks";
import type { Failure } from "../../../base/failure";
import { type DeckPreview, FEWEST_SYMBOLS, type SettingsChoice } from "../../../base/protocol";
import { type Answer, previewDeck } from "../../../client/lookups";
import { LETTERS, type Letter } from "../../../content/letters";
import { type Chosen, toSend } from "../../../room/settings/chosen";
import { type Source, sourceOf } from "./source";

const EDITING_PAUSE_MS = 300;

export type Preview = {
  /** While `isBusy`, the deck as it was before the last edit. */
  deck?: Omit<DeckPreview, "problem">;
  isBusy: boolean;
  /** Why these settings make no game. */
  problem?: Failure | null;
  /** Present if the rules could not be asked. The lesson itself may be sound. */
  retry?(): void;
};

type Asked = { question: string; source: Source; answer: Answer<DeckPreview> };

/** What these settings would call. Letters need no lookup, so they never start the device's engine. */
export function usePreview(settings: Chosen): Preview {
  const source = sourceOf(settings);
  const { syllables, tones, topic, words, language, task, fit } = toSend(settings);
  const choice: SettingsChoice = { syllables, tones, topic, words, language, task, fit };
  const question = source === "mode" || source === "letters" ? "" : JSON.stringify(choice);
  const [asked, setAsked] = useState<Asked | null>(null);
  const isAnswered = asked?.question === question;
  const last = asked?.source === source ? asked.answer : undefined;

  useEffect(() => {
    if (!question || isAnswered) return;
    let isWanted = true;
    async function ask() {
      const answer = await previewDeck(choice);
      if (isWanted) setAsked({ question, source, answer });
    }
    const timer = setTimeout(ask, last ? EDITING_PAUSE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question, isAnswered]);

  if (!question) return ofLetters(settings);
  if (!last || !isAnswered) return { deck: last?.ok ? last : undefined, isBusy: true };
  if (last.ok) return { deck: last, isBusy: false, problem: last.problem };
  return ["bad_word", "bad_payload", "too_large"].includes(last.error.code)
    ? { isBusy: false, problem: last.error }
    : { isBusy: false, retry: () => setAsked(null) };
}

const KINDS = { consonants: ["consonant"], vowels: ["vowel"], mixed: ["consonant", "vowel"] };

function ofLetters({ letters, mode, obsolete }: Chosen): Preview {
  const isCalled = (letter: Letter) =>
    letters.length
      ? letters.includes(letter.glyph)
      : KINDS[mode].includes(letter.kind) && (obsolete || letter.obsolete === "no");
  const symbols = LETTERS.filter(isCalled).map((letter): DeckPreview["symbols"][number] => [
    letter.glyph,
    letter,
  ]);
  const count = symbols.length;
  return {
    deck: { deck: "letters", language: "th", count, hasMore: false, symbols, alike: [] },
    isBusy: false,
    problem: count < FEWEST_SYMBOLS ? { code: "too_few_symbols" } : null,
  };
}
