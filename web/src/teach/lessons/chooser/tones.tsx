import { useState } from "preact/hooks";
import { remembered } from "../../../base/storage";
import { TONE_SETS } from "../../../content/tone-sets";
import { Choice, TextField } from "../../../ui/fields";
import type { PanelProps } from "./panel";
import { type Key, t } from "./strings";

const OWN = "own";

const lastTyped = remembered("lessonTones", "ปา");

/** With nothing typed it is one empty syllable, or the lesson would fall back to letters. */
function syllablesIn(text: string): string[] {
  const typed = [...new Set(text.split(/[\s,;、，\u200b]+/).filter(Boolean))];
  return typed.length ? typed : [""];
}

export function TonesPanel({ settings: { tones }, onEdit }: PanelProps) {
  const ready = Object.keys(TONE_SETS).find((name) => `${TONE_SETS[name]}` === `${tones}`);
  const [text, setText] = useState(ready ? lastTyped.peek() : tones.join(" "));
  const [isOwn, setOwn] = useState(!ready);
  function choose(name: string) {
    setOwn(name === OWN);
    onEdit("tones", { tones: TONE_SETS[name] ?? syllablesIn(text) });
  }
  function type(typed: string) {
    setText(typed);
    lastTyped.value = typed;
    onEdit("tones", { tones: syllablesIn(typed) });
  }
  return (
    <>
      <div class="tone-sets">
        <Choice
          legend={t("lesson.kind.tones")}
          hideLegend
          value={isOwn || !ready ? OWN : ready}
          options={[...Object.keys(TONE_SETS), OWN].map((name) => [
            name,
            t(`lesson.tones.${name}` as Key),
          ])}
          onChange={choose}
        />
      </div>
      {(isOwn || !ready) && (
        <TextField
          label={t("lesson.typeSyllables")}
          placeholder="ปา มา ขาว"
          value={text}
          onChange={type}
        />
      )}
    </>
  );
}
