/** Where a text is pasted, typed or tapped in. */
import type { TargetedInputEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { LetterPad } from "./letter-pad";
import { isLoopless, LooplessButton } from "./loopless";
import { t } from "./strings";

const canPaste = () => "readText" in (navigator.clipboard ?? {});
const isTouched = () => matchMedia("(pointer: coarse)").matches;

export function Entry({ text, onChange }: { text: string; onChange(text: string): void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [hasPad, setPad] = useState(false);
  useEffect(() => {
    // On a phone, the keyboard would cover the other ways in.
    if (!text && !isTouched()) field.current?.focus();
  }, []);

  /** Replaces the selection, or with no `letters`, the character before the caret. */
  function put(letters: string) {
    const area = field.current as HTMLTextAreaElement;
    const { selectionStart: start, selectionEnd: end, value } = area;
    const erased = start === end && !letters ? ([...value.slice(0, start)].at(-1) ?? "") : "";
    area.setRangeText(letters, start - erased.length, end, "end");
    onChange(area.value);
  }
  function togglePad() {
    const area = field.current as HTMLTextAreaElement;
    if (!area.selectionEnd) area.setSelectionRange(text.length, text.length);
    setPad(!hasPad);
  }
  function type({ currentTarget, inputType }: TargetedInputEvent<HTMLTextAreaElement>) {
    onChange(currentTarget.value);
    if (inputType === "insertFromPaste" && isTouched()) currentTarget.blur();
  }
  const paste = () => navigator.clipboard.readText?.().then(onChange, () => field.current?.focus());

  return (
    <div class="read-entry" data-loopless={isLoopless.value} data-pad={hasPad}>
      <div class="read-typing">
        <label class="field">
          <span class={hasPad ? "unseen" : undefined}>{t("read.field")}</span>
          <textarea
            ref={field}
            class="read-field"
            rows={hasPad ? 1 : 2}
            inputMode={hasPad ? "none" : "text"}
            autocapitalize="off"
            spellcheck={false}
            translate={false}
            value={text}
            onInput={type}
          />
        </label>
        <div class="text-tools">
          <Button icon="grid" aria-expanded={hasPad} onClick={togglePad}>
            {t(hasPad ? "read.padDone" : "read.pad")}
          </Button>
          {hasPad && <Button onClick={() => put(" ")}>{t("read.space")}</Button>}
          {hasPad && <Button onClick={() => put("")}>{t("read.erase")}</Button>}
          {!hasPad && canPaste() && (
            <Button icon="copy" onClick={paste}>
              {t("read.paste")}
            </Button>
          )}
          {!hasPad && text && (
            <Button icon="close" onClick={() => onChange("")}>
              {t("read.clear")}
            </Button>
          )}
        </div>
      </div>
      {hasPad && <LetterPad onKey={put} />}
      {hasPad && !text && <LooplessButton />}
    </div>
  );
}
