import { useEffect, useState } from "preact/hooks";
import { resultsIn } from "../formats";
import { t } from "../strings";
import { type Receipt, receive } from "./collect";

const PASTING_MS = 300;

/** For links that a chat app won't open, or that reached another device. */
export function PasteResults() {
  const [text, setText] = useState("");
  const [said, setSaid] = useState("");
  async function take(typed: string) {
    const found = resultsIn(typed);
    if (!found.length) return setSaid(typed.trim() && t("homework.noLinks"));
    const outcomes: Receipt["outcome"][] = [];
    for (const packed of found) outcomes.push((await receive(packed)).outcome);
    const count = (wanted: string) => outcomes.filter((outcome) => outcome === wanted).length;
    const [added, known] = [count("added"), count("known")];
    const others = found.length - added - known;
    setSaid(t("homework.pasted", { added, known, others }));
    if (!others) setText((now) => (now === typed ? "" : now));
  }
  // Some keyboards paste a line at a time.
  useEffect(() => {
    const timer = text ? setTimeout(take, PASTING_MS, text) : undefined;
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <div class="stack">
      <label class="field">
        <span>{t("homework.paste")}</span>
        <textarea rows={2} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <p role="status" class={said ? undefined : "unseen"}>
        {said}
      </p>
      <p class="note">{t("homework.onTrust")}</p>
    </div>
  );
}
