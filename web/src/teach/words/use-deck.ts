/** How the list will look and sound in a game. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { DeckPreview, SettingsChoice, Word } from "../../base/protocol";
import { previewDeck, readWords } from "../../client/lookups";
import { say } from "../../sound/speech";
import { languageOf } from "../../ui/text";

const LARGEST_BOARD = 24;

/** Enough for a board: the longest word, which is the hardest to fit, and others from all over. */
function sampleOf(words: Word[]): Word[] {
  if (words.length <= LARGEST_BOARD) return words;
  const longest = words.reduce((a, b) => (b.word.length > a.word.length ? b : a));
  const step = words.length / LARGEST_BOARD;
  const spread = Array.from({ length: LARGEST_BOARD }, (_, at) => words[Math.floor(at * step)]);
  return [...new Set([longest, ...spread.flatMap((word) => word ?? [])])].slice(0, LARGEST_BOARD);
}

export function useDeck(words: Word[], language: SettingsChoice["language"]) {
  const [deck, setDeck] = useState<DeckPreview | null>(null);
  const asking = useRef<Promise<DeckPreview | null> | null>(null);
  const taps = useRef(0);
  const sample = sampleOf(words);

  useEffect(() => {
    const mine = sample.length
      ? previewDeck({ words: sample, language }).then((answer) => (answer.ok ? answer : null))
      : Promise.resolve(null);
    asking.current = mine;
    mine.then((answer) => asking.current === mine && setDeck(answer));
  }, [JSON.stringify(sample), language]);

  /** Says a cell's text as a game would, even if its row is left out. */
  async function hear(text: string) {
    const tap = ++taps.current;
    const { word, spoken } = words.find((each) => each.word === text.trim()) ?? { word: text };
    const [own, read] = await Promise.all([asking.current, readWords([{ word, spoken }])]);
    if (tap !== taps.current) return "dropped";
    const isThai = languageOf(spoken ?? word) === "th";
    const listLanguage = own?.language ?? (isThai ? "th" : "en");
    const cue = listLanguage === "th" && read.ok && read.words[0]?.cue;
    return say({ language: listLanguage, phrases: [cue || spoken || word] });
  }
  return { deck, hear };
}
