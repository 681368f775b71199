/** A lesson before its game, for the projector: a card at a time, with its picture and sound. */
import { useEffect, useState } from "preact/hooks";
import { DeckProvider } from "../../content/deck";
import { letterOf } from "../../content/letters";
import { Meaning } from "../../content/meaning";
import { Picture, pictureOf } from "../../content/picture";
import { stepOf } from "../../room/big-screen/clicker";
import type { Chosen } from "../../room/settings/chosen";
import { ReplayButton } from "../../sound/replay-button";
import { prepare, say, stopSaying } from "../../sound/speech";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Name } from "../../ui/text";
import { Ink } from "../../variants/thai/big-screen/ink";
import { t as lessonText } from "../lessons/chooser/strings";
import { type Preview, usePreview } from "../lessons/chooser/use-preview";
import { t } from "./strings";
import "./meet.css";

type Props = { settings: Chosen; title: string; onClose(): void };

export default function Cards({ settings, title, onClose }: Props) {
  const { deck, retry } = usePreview(settings);
  return (
    <Dialog class="meet" title={title} onClose={onClose}>
      {deck ? (
        <Card deck={deck} onDone={onClose} />
      ) : (
        <p role="status">{lessonText(retry ? "error.unreachable" : "lesson.loading")}</p>
      )}
      {retry && <Button onClick={retry}>{t("tryAgain")}</Button>}
    </Dialog>
  );
}

function Card({ deck, onDone }: { deck: NonNullable<Preview["deck"]>; onDone(): void }) {
  const { language, symbols } = deck;
  const [at, setAt] = useState(0);
  const [symbol = "", cue] = symbols[at] ?? [];
  const isLast = at >= symbols.length - 1;
  const wordsAt = (index: number) => ({
    language,
    phrases: symbols.slice(index, index + 1).map(([, its]) => its),
  });
  const turn = (step: number) => setAt((now) => Math.min(symbols.length, Math.max(0, now + step)));

  useEffect(() => {
    if (at === symbols.length) return onDone();
    say(wordsAt(at));
    prepare(wordsAt(at + 1));
    return stopSaying;
  }, [at]);
  useClicker(turn);

  const letter = deck.deck === "letters" ? letterOf(symbol) : undefined;
  return (
    <DeckProvider deck={{ language, glossary: letter ? [] : symbols }}>
      <div key={at} class="meet-card" aria-live="polite">
        {cue && <Ink symbol={symbol} />}
        {(pictureOf(cue) || cue?.meaning) && (
          <p>
            <Picture image={pictureOf(cue)} />
            {letter ? <Name lang="th">{letter.name}</Name> : <Meaning of={cue} />}
          </p>
        )}
      </div>
      <div class="meet-keys">
        <Button icon="back" label={t("meet.previous")} disabled={!at} onClick={() => turn(-1)} />
        <ReplayButton words={wordsAt(at)} />
        <span>
          {Math.min(at + 1, symbols.length)} / {symbols.length}
        </span>
        <Button look="primary" onClick={() => turn(1)}>
          {t(isLast ? "meet.done" : "meet.next")}
        </Button>
      </div>
    </DeckProvider>
  );
}

/** Space turns the card, and doesn't press the focused button, until somebody has used Tab. */
function useClicker(turn: (step: number) => void): void {
  useEffect(() => {
    let isTabbing = false;
    function press(event: KeyboardEvent) {
      isTabbing ||= event.key === "Tab";
      const step = stepOf(event);
      if (!step || (isTabbing && event.key === " ")) return;
      event.preventDefault();
      if (event.type === "keydown" && !event.repeat) turn(step);
    }
    const listening = new AbortController();
    for (const type of ["keydown", "keyup"] as const)
      addEventListener(type, press, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
