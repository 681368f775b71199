/** Spelling a syllable aloud, as Thai schools do: กอ อา กา ไม้โท ก้า. */
import type { ComponentChildren } from "preact";
import type { Reading } from "../../base/protocol";
import { say, type Words } from "../../sound/speech";
import { Icon } from "../../ui/icon";
import { beingSpelled, type Progress } from "./spelling-progress";
import { t } from "./strings";
import "./reading.css";

const wordOf = ({ steps }: Reading) => steps.at(-1)?.text;

/** Only a word of one syllable is spelled, and ฤ is its own name. */
export const isSpelled = (reading: Reading) => reading.steps.length > 1;

const spellingOf = ({ steps }: Reading): Words => ({
  language: "th",
  phrases: steps.map(({ text, ipa }) => ({ spoken: text, phonemes: ipa })),
});

/** Says the steps, and lights each one in the word's `SpellButton`. */
export async function spellAloud(reading: Reading): Promise<void> {
  let mine: Progress | null = null;
  await say(spellingOf(reading), "normal", (at) => {
    mine = { word: wordOf(reading), at };
    beingSpelled.value = mine;
  });
  if (beingSpelled.peek() === mine) beingSpelled.value = null;
}

type Props = { reading: Reading; children?: ComponentChildren };

/** Shows the steps, under any `children`, and says them. */
export function SpellButton({ reading, children }: Props) {
  if (!isSpelled(reading)) return null;
  const progress = beingSpelled.value;
  const current = progress?.word === wordOf(reading) ? progress?.at : undefined;
  return (
    <button
      type="button"
      class="button spell"
      title={t("reading.spell")}
      data-testid="spell"
      onClick={() => spellAloud(reading)}
    >
      <Icon name="speaker" />
      <span class="unseen">{t("reading.spell")}: </span>
      <span>
        {children}
        <span class="spelled-steps" lang="th" translate={false}>
          {reading.steps.map(({ text }, at) => [
            at > 0 && " ",
            <span key={at} class={at === current ? "current" : undefined}>
              {text}
            </span>,
          ])}
        </span>
      </span>
    </button>
  );
}
