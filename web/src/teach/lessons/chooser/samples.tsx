/** What a lesson will call. Each one speaks when it is tapped. */
import { useState } from "preact/hooks";
import { LARGEST_POOL } from "../../../base/protocol";
import { drawn, labelOf } from "../../../content/glyph";
import { meaningOf } from "../../../content/meaning";
import { Picture, pictureOf } from "../../../content/picture";
import type { Chosen } from "../../../room/settings/chosen";
import { say } from "../../../sound/speech";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import { Name } from "../../../ui/text";
import { sourceOf } from "./source";
import { t } from "./strings";
import type { Preview } from "./use-preview";
import "./samples.css";

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

type Props = {
  settings: Chosen;
  preview: Preview;
  /** In place of the count, for some of a lesson. */
  heading?: string;
};

export function Samples({ settings, preview: { deck, isBusy, retry }, heading }: Props) {
  const [focused, setFocused] = useState(0);
  if (retry)
    return (
      <p class="note advice">
        {t("lesson.noPreview")}
        <Button onClick={retry}>{t("tryAgain")}</Button>
      </p>
    );
  if (!deck?.count) return isBusy ? <p class="samples waiting">{t("lesson.loading")}</p> : null;

  const areWords = deck.deck === "topic" || deck.deck === "words";
  const unit = areWords ? "words" : deck.deck === "letters" ? "letters" : "syllables";
  const count = deck.hasMore ? `${deck.count}+` : deck.count;
  const cells = settings.size ** 2 - (settings.size % 2);
  const note = !heading && deck.count < cells && t("lesson.repeats");
  // However many there are, they are one stop for Tab.
  const stop = Math.min(focused, deck.symbols.length - 1);
  function move(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[stop + step]?.focus();
  }
  return (
    <div class="samples" data-unit={unit} aria-busy={isBusy}>
      <p>
        <span role="status">
          <strong>{heading ?? t(`lesson.count.${unit}`, { count })}</strong>
          {note && ` · ${note}`}
        </span>
        <span class="hint" aria-hidden="true">
          {!note && t("lesson.tapToHear")}
          <Icon name="speaker" />
        </span>
      </p>
      <div role="toolbar" aria-label={t("lesson.tapToHear")} onKeyDown={move}>
        {deck.symbols.map(([symbol, cue], at) => (
          <button
            key={symbol}
            type="button"
            tabIndex={at === stop ? 0 : -1}
            aria-label={unit === "letters" ? labelOf(symbol) : undefined}
            onFocus={() => setFocused(at)}
            onClick={() => say({ language: deck.language, phrases: [cue] })}
          >
            {areWords && <Picture image={pictureOf(cue)} />}
            <span>
              <Name lang={deck.language}>{unit === "letters" ? drawn(symbol) : symbol}</Name>
              {unit !== "letters" && (
                <small translate={false}>{areWords ? meaningOf(cue) : cue.roman}</small>
              )}
            </span>
          </button>
        ))}
      </div>
      {!heading && deck.count > LARGEST_POOL && sourceOf(settings) !== "mode" && (
        <div class="note">{t("lesson.restFollow", { count: LARGEST_POOL })}</div>
      )}
    </div>
  );
}
