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

type Outcome = "listening" | "denied" | "failed" | { heard: string; symbols: string[] };

/** Nothing is called until the caller confirms what was heard. */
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

  const symbols =
    typeof outcome === "string"
      ? []
      : outcome.symbols.filter((s) => !spentSymbols(view).includes(s));
  return (
    <Dialog title={t(`mic.say.${nounOf(view)}`)} onClose={onClose}>
      <p role="status">
        {typeof outcome === "string"
          ? t(outcome === "listening" ? `mic.listening.${nounOf(view)}` : `mic.${outcome}`)
          : rich(symbols.length ? "mic.confirm" : "mic.noMatch", {
              heard: <Name>{outcome.heard}</Name>,
            })}
      </p>
      <LetterButtons symbols={symbols} onPick={onPick} />
      {!isListening && (
        <Button icon="mic" onClick={() => setOutcome("listening")}>
          {t("tryAgain")}
        </Button>
      )}
    </Dialog>
  );
}
