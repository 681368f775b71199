/** What a cell shows, for each kind of question. */

import { labelOf } from "../../../content/glyph";
import { letterOf } from "../../../content/letters";
import { meaningOf } from "../../../content/meaning";
import { Picture } from "../../../content/picture";
import { toneName } from "../../../content/reading/explain";
import { Roman } from "../../../content/reading/syllable";
import { ToneCurve } from "../../../content/reading/tone-curve";
import type { Tone } from "../../../content/reading/tones";
import { type Key as ContentKey, t as content } from "../../../content/strings";
import type { CellLook } from "../../../room/board/grid";
import { soundOf } from "../spelling";
import { t } from "../strings";
import type { Task } from "../study-state";
import { lineOf, unspaced } from "../texts";
import { Gloss, hasGloss, type Item, Written } from "./item";
import { Sense, senseOf } from "./sense";

type Face = Pick<CellLook, "label" | "content">;

const plain = (label: string): Face => ({
  label,
  content: <span class="path-plain">{label}</span>,
});

const sounded = (roman: string, item?: Item): Face => ({
  label: item && hasGloss(item) ? `${roman} ${meaningOf(item.cue)}` : roman,
  content: (
    <span class="path-sight">
      <span class="path-sound" data-long={roman.length > 8}>
        <Roman>{roman}</Roman>
      </span>{" "}
      {item && (
        <small>
          <Gloss item={item} />
        </small>
      )}
    </span>
  ),
});

function tile({ symbol }: Item): Face {
  const label = /^(\p{M}|ำ)/u.test(symbol) ? `◌${symbol}` : symbol;
  return { label, content: <span class="path-tile">{label}</span> };
}

export function LineText({ thai }: { thai: string }) {
  return (
    <span class="path-line" lang="th" translate={false}>
      <span>{unspaced(thai)}</span> <span>{lineOf(thai)?.figure}</span>
    </span>
  );
}

const line = ({ symbol }: Item): Face => ({
  label: `${unspaced(symbol)} ${lineOf(symbol)?.figure ?? ""}`.trim(),
  content: <LineText thai={symbol} />,
});

export const FACES: Record<Task, (item: Item) => Face> = {
  listen: (item) => ({ label: labelOf(item.symbol), content: <Written item={item} /> }),
  sound({ symbol, cue }) {
    const letter = letterOf(symbol);
    if (!letter) return sounded(cue.roman ?? "");
    return soundOf(letter) ? sounded(soundOf(letter)) : plain(t("path.silent"));
  },
  class: ({ symbol }) => plain(content(`letter.${symbol}` as ContentKey)),
  tone: ({ symbol }) => ({
    label: toneName(symbol as Tone),
    content: (
      <span class="path-sight">
        <ToneCurve tone={symbol as Tone} isNamed />
        <small>{toneName(symbol as Tone)}</small>
      </span>
    ),
  }),
  pair: (item) => sounded(item.cue.roman ?? "", item),
  read: (item) => ({
    label: senseOf(item),
    content: (
      <span class="path-sight">
        <Picture image={item.cue.image} />
        <small>
          <Sense item={item} />
        </small>
      </span>
    ),
  }),
  build: tile,
  split: tile,
  sentence: (item) => ({
    label: senseOf(item, true),
    content: (
      <span class="path-plain">
        <Sense item={item} isText />
      </span>
    ),
  }),
  find: line,
  need: line,
  price: ({ symbol }) => ({ ...plain(symbol), label: t("path.baht", { price: symbol }) }),
  story: ({ symbol }) => plain(unspaced(symbol)),
};
