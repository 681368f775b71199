/** What a class is, and what a tone mark does. */

import { Glyph } from "../../content/glyph";
import { LETTERS } from "../../content/letters";
import { toneName } from "../../content/reading/explain";
import { ToneCurve } from "../../content/reading/tone-curve";
import type { Tone } from "../../content/reading/tones";
import { t as named } from "../../content/strings";
import { say } from "../../sound/speech";
import { t } from "./strings";

const CLASSES = ["mid", "high", "low"] as const;
const MARKS = ["", "-่", "-้", "-๊", "-๋"];

/** One consonant of each class with a long า, and its tone under each mark that the class takes. */
const EXAMPLES = {
  mid: { letter: "ก", sound: "k", tones: ["mid", "low", "falling", "high", "rising"] },
  high: { letter: "ข", sound: "kʰ", tones: ["rising", "low", "falling"] },
  low: { letter: "ค", sound: "kʰ", tones: ["mid", "falling", "high"] },
} as const;

const TONE_LETTERS = { mid: "M", low: "L", falling: "F", high: "H", rising: "R" };

function exampleOf(group: (typeof CLASSES)[number], mark: string) {
  const { letter, sound, tones } = EXAMPLES[group];
  const tone: Tone | undefined = tones[MARKS.indexOf(mark)];
  const spoken = `${letter}${mark.slice(1)}า`;
  return tone && { spoken, phonemes: `${sound}aː${TONE_LETTERS[tone]}`, tone };
}

function Example({ group, mark }: { group: (typeof CLASSES)[number]; mark: string }) {
  const example = exampleOf(group, mark);
  if (!example) return null;
  return (
    <button
      type="button"
      class="button tone-example"
      onClick={() => say({ language: "th", phrases: [example] })}
    >
      <b lang="th" translate={false}>
        {example.spoken}
      </b>
      <ToneCurve tone={example.tone} isNamed />
      <small>{toneName(example.tone)}</small>
    </button>
  );
}

export function Classes() {
  return (
    <section class="stack">
      <p>{t("learn.classes")}</p>
      {CLASSES.map((group) => (
        <div key={group} class="class-row">
          <p>
            <strong>{named(`letter.${group}`)}</strong>
            <span lang="th" translate={false}>
              {LETTERS.flatMap((letter) => (letter.class === group ? letter.glyph : [])).join(" ")}
            </span>
          </p>
          <Example group={group} mark="" />
        </div>
      ))}
    </section>
  );
}

export function ToneMarks() {
  return (
    <section class="stack">
      <p>{t("learn.marks")}</p>
      <table class="tone-marks">
        <tr>
          <td />
          {CLASSES.map((group) => (
            <th key={group} scope="col">
              {named(`letter.${group}`)}
            </th>
          ))}
        </tr>
        {MARKS.map((mark) => (
          <tr key={mark}>
            <th scope="row">{mark ? <Glyph symbol={mark} /> : t("learn.noMark")}</th>
            {CLASSES.map((group) => (
              <td key={group}>
                <Example group={group} mark={mark} />
              </td>
            ))}
          </tr>
        ))}
      </table>
    </section>
  );
}
