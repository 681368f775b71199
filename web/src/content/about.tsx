import type { ComponentChildren } from "preact";
import type { View } from "../base/protocol";
import type { Words } from "../sound/speech";
import { Name } from "../ui/text";
import { useDeckLanguage } from "./deck-language";
import { letterOf } from "./letters";
import { Meaning } from "./meaning";
import { Picture, pictureOf } from "./picture";
import { type Key, t } from "./strings";

type Glossary = View["glossary"];

const entryFor = (symbol: string, glossary: Glossary) =>
  glossary.find(([word]) => word === symbol)?.[1];

type Deck = Pick<View, "language" | "glossary">;

const LETTER_DECK: Deck = { language: "th", glossary: [] };

/** What to say for a symbol of a room's deck, or for a letter outside any room. */
export function wordsFor(symbol: string, { language, glossary }: Deck = LETTER_DECK): Words {
  return {
    language,
    phrases: [entryFor(symbol, glossary) ?? letterOf(symbol)?.spoken ?? symbol],
  };
}

export type AboutProps = { symbol: string; glossary?: Glossary; children?: ComponentChildren };

/** A symbol's name, picture, romanisation, meaning, and class or length. */
export function About({ symbol, glossary = [], children }: AboutProps) {
  const language = useDeckLanguage();
  const entry = entryFor(symbol, glossary);
  const letter = entry ? undefined : letterOf(symbol);
  if (!letter) {
    return (
      <>
        <strong>
          <Name lang={language}>{symbol}</Name> <Picture image={pictureOf(entry)} />
        </strong>
        <Meaning of={entry} />
        {children}
      </>
    );
  }
  return (
    <>
      <strong lang="th" translate={false}>
        {letter.name} <Picture image={letter.image} />
      </strong>
      <span translate={false}>
        <span class="roman" lang="th-Latn">
          {letter.roman}
        </span>{" "}
        · <Meaning of={letter} />
      </span>
      <span class="footnotes">
        {letter.class && <small>{t(`letter.${letter.class}` as Key)}</small>}
        {children}
      </span>
    </>
  );
}
