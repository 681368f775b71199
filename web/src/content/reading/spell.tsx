/** Spelling a syllable aloud, as Thai schools do: กอ อา กา ไม้โท ก้า. */
import type { Reading } from "../../base/protocol";
import { say, type Words } from "../../sound/speech";
import { Icon } from "../../ui/icon";
import { t } from "./strings";
import "./reading.css";

export const spellingOf = ({ steps }: Reading): Words => ({
  language: "th",
  phrases: steps.map(({ text }) => text),
});

/** Shows the steps, and says them. Only a word of one syllable has any. */
export function SpellButton({ reading }: { reading: Reading }) {
  if (reading.steps.length < 2) return null;
  return (
    <button
      type="button"
      class="button spell"
      title={t("reading.spell")}
      data-testid="spell"
      onClick={() => say(spellingOf(reading))}
    >
      <Icon name="speaker" />
      <span class="unseen">{t("reading.spell")}: </span>
      <span lang="th" translate={false}>
        {reading.steps.map(({ text }) => text).join(" – ")}
      </span>
    </button>
  );
}
