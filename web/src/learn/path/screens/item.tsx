/** A letter or a word of the path, as it is shown and said. */
import type { ComponentChildren } from "preact";
import { language } from "../../../base/i18n";
import type { Cue, Reading, ReadWord } from "../../../base/protocol";
import { Glyph, labelOf } from "../../../content/glyph";
import { letterOf } from "../../../content/letters";
import { Meaning } from "../../../content/meaning";
import { Picture } from "../../../content/picture";
import { Roman } from "../../../content/reading/syllable";
import { say, type Words } from "../../../sound/speech";
import { readOf } from "../drills";

const LONG_WORD = 6;

export type Item = { symbol: string; cue: Cue; reading?: Reading | null; words: Words };

const cueOf = (word: string) => readOf(word)?.cue ?? { spoken: word };

/** A sentence or a line of a menu is said word by word. */
export function itemOf(symbol: string, extra?: ReadWord[]): Item {
  const letter = letterOf(symbol);
  const read = readOf(symbol, extra);
  if (letter) {
    const { spoken, roman, meaning, meanings, image } = letter;
    const words: Words = { language: "th", phrases: [spoken] };
    return { symbol, cue: { spoken, roman, meaning, meanings, image }, words };
  }
  const cue = read?.cue ?? { spoken: symbol };
  const phrases = symbol.includes(" ") && !read ? symbol.split(" ").map(cueOf) : [cue];
  return { symbol, cue, reading: read?.reading, words: { language: "th", phrases } };
}

/** On the Thai page, a word of the path or of its drills is its own meaning. */
export const hasGloss = ({ symbol, cue }: Item) =>
  Boolean(cue.meaning) && !(language.value === "th" && readOf(symbol));

export const Gloss = ({ item }: { item: Item }) =>
  hasGloss(item) ? <Meaning of={item.cue} /> : null;

export function Written({ item: { symbol, cue }, aspect }: { item: Item; aspect?: number }) {
  return <Glyph symbol={symbol} pieces={cue.pieces ?? [symbol]} aspect={aspect} />;
}

/** Running text, with each word's sound under it. */
export function Sounded({ thai }: { thai: string }) {
  return (
    <p class="path-sounded">
      {thai.split(" ").map((word, at) => (
        <span key={at}>
          <b lang="th" translate={false}>
            {word}
          </b>
          <Roman>{cueOf(word).roman ?? ""}</Roman>
        </span>
      ))}
    </p>
  );
}

export const WordList = ({ symbols }: { symbols: string[] }) => (
  <div class="path-words">
    {symbols.map((symbol) => (
      <ItemButton key={symbol} item={itemOf(symbol)} />
    ))}
  </div>
);

type Props = { item: Item; class?: string; caption?: ComponentChildren };

/** Says its item when it is tapped. */
export function ItemButton({ item, caption, class: look = "" }: Props) {
  return (
    <button type="button" class={`button path-item ${look}`} onClick={() => say(item.words)}>
      {caption && <small>{caption}</small>}
      <span class="path-item-face" data-long={item.symbol.length > LONG_WORD}>
        <span aria-hidden="true">
          <Written item={item} />
        </span>
        <span class="unseen" lang="th">
          {labelOf(item.symbol)}
        </span>
        <Picture image={item.cue.image} />
      </span>
      <small>
        <Roman>{item.cue.roman ?? ""}</Roman>
        {hasGloss(item) && [" · ", <Gloss key="gloss" item={item} />]}
      </small>
    </button>
  );
}
