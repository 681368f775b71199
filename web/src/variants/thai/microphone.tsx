import { useEffect, useState } from "preact/hooks";
import { SPEECH_TAGS } from "../../base/spoken-language";
import { send } from "../../client/session";
import { spentSymbols } from "../../client/view";
import { LetterButtons } from "../../content/letter-buttons";
import { listen } from "../../sound/recognition";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Name } from "../../ui/text";
import type { PickerProps } from "./picker";
import { rich, t } from "./strings";
import { nounOf } from "./task";
import "./microphone.css";

const SECONDS_TO_CANCEL = 2;

type Heard = { heard: string; symbols: string[]; isCancelled?: boolean };
type Outcome = "listening" | "denied" | "failed" | Heard;

/** Words that fit one symbol call it, unless the caller cancels. Among several, she chooses. */
export function Microphone({ view, onPick, onClose }: PickerProps) {
  const [outcome, setOutcome] = useState<Outcome>("listening");
  const isListening = outcome === "listening";
  useEffect(() => {
    if (!isListening) return;
    return listen(SPEECH_TAGS[view.language], async (heard) => {
      if (typeof heard === "string") return setOutcome(heard);
      const ack = await send("game:match", { heard });
      setOutcome(ack?.ok ? { heard: heard[0] ?? "", symbols: ack.symbols } : "failed");
    });
  }, [isListening]);

  const match = typeof outcome === "string" ? undefined : outcome;
  const symbols = match?.symbols.filter((s) => !spentSymbols(view).includes(s)) ?? [];
  const exact = match?.symbols.length === 1 && !match.isCancelled ? symbols[0] : undefined;
  useEffect(() => {
    if (!exact) return;
    const timer = setTimeout(() => onPick(exact), 1000 * SECONDS_TO_CANCEL);
    return () => clearTimeout(timer);
  }, [exact]);

  return (
    <Dialog title={t(`mic.say.${nounOf(view)}`)} onClose={onClose}>
      <p role="status">
        {typeof outcome === "string"
          ? t(outcome === "listening" ? `mic.listening.${nounOf(view)}` : `mic.${outcome}`)
          : rich(exact ? "mic.calling" : symbols.length ? "mic.confirm" : "mic.noMatch", {
              heard: <Name>{outcome.heard}</Name>,
            })}
      </p>
      <div
        class={exact ? "heard calling" : "heard"}
        style={{ "--seconds": `${SECONDS_TO_CANCEL}s` }}
      >
        <LetterButtons symbols={symbols} onPick={onPick} />
      </div>
      {match && exact ? (
        <Button onClick={() => setOutcome({ ...match, isCancelled: true })}>{t("cancel")}</Button>
      ) : (
        !isListening && (
          <Button icon="mic" onClick={() => setOutcome("listening")}>
            {t("tryAgain")}
          </Button>
        )
      )}
    </Dialog>
  );
}
