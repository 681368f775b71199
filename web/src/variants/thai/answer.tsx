import type { ComponentChildren } from "preact";
import { useCue, useGlossary } from "../../content/deck";
import { FittedMeaning, FittedRoman } from "../../content/gloss";
import { Glyph } from "../../content/glyph";
import { LetterCard } from "../../content/letter-card";
import { letterOf } from "../../content/letters";
import { Picture, pictureOf } from "../../content/picture";

// A word with more letters than this gets a wide card.
const SQUARE_LETTERS = 3;

type Props = {
  symbol: string;
  /** What the syllables below spell. Unless a list has its own, the picture gets its room. */
  romanBelow?: string;
  children?: ComponentChildren;
};

/** What was called, with its picture, romanisation and meaning. */
export function Answer({ symbol, romanBelow, children }: Props) {
  const cue = useCue(symbol);
  const isListed = useGlossary().has(symbol);
  if (letterOf(symbol) && !isListed) return <LetterCard symbol={symbol}>{children}</LetterCard>;
  const roman = cue.roman === romanBelow && cue.meaning ? undefined : cue.roman;
  const isWide = symbol.replace(/\p{M}/gu, "").length > SQUARE_LETTERS;
  return (
    <>
      <span key={symbol} class={`face shown${isWide ? " wide" : ""}`}>
        <Glyph symbol={symbol} aspect={isWide ? 1.5 : 1} />
      </span>
      <p>
        {roman && (
          <span class="gloss large">
            <FittedRoman text={roman} aspect={4} largest={0.7} />
          </span>
        )}
        {(cue.meaning || pictureOf(cue)) && (
          <span class={roman ? "pictured" : "pictured alone"}>
            <Picture image={pictureOf(cue)} />
            <span class="gloss">
              <FittedMeaning of={cue} aspect={roman ? 3 : 2} largest={roman ? 0.45 : 0.3} />
            </span>
          </span>
        )}
        {children}
      </p>
    </>
  );
}
