/** What there is to learn from the answers, once the call is revealed. */

import type { ComponentChildren } from "preact";
import type { View } from "../../base/protocol";
import { ownBoard, type ViewProps } from "../../client/view";
import { wordsFor } from "../../content/about";
import { cueOf, useCue, useGlossary } from "../../content/deck";
import { Fitted } from "../../content/fitted";
import { FittedMeaning, FittedRoman } from "../../content/gloss";
import { Glyph } from "../../content/glyph";
import { letterOf } from "../../content/letters";
import { Meaning } from "../../content/meaning";
import { Picture, pictureOf } from "../../content/picture";
import { ToneCurve } from "../../content/reading/tone-curve";
import { toneOf } from "../../content/reading/tones";
import { say } from "../../sound/speech";
import { Icon } from "../../ui/icon";
import { Name } from "../../ui/text";
import { rich, t } from "./strings";
import "./review.css";

const MOST_BARS = 4;

/** Each wrong choice on this screen's boards, and who made it. */
export function mistakesOf({ you, players }: View): Map<string, string[]> {
  const mistakes = new Map<string, string[]>();
  for (const { mistake, cells, playerId } of you.boards) {
    const chosen = mistake && cells[mistake[0]]?.[mistake[1]];
    if (chosen)
      mistakes.set(chosen, [...(mistakes.get(chosen) ?? []), players[playerId]?.name ?? ""]);
  }
  return mistakes;
}

/** The right answer beside the wrong ones, each to be heard. */
export function Comparison({ view, right }: ViewProps & { right: string }) {
  return (
    <div class={mistakesOf(view).size > 1 ? "compare many" : "compare"}>
      <Side view={view} symbol={right} isRight>
        {t("review.itWas")}
      </Side>
      {[...mistakesOf(view)].map(([chosen, names]) => (
        <Side key={chosen} view={view} symbol={chosen}>
          {ownBoard(view)
            ? t("review.youChose")
            : rich("review.chose", { name: <Name>{names.join(", ")}</Name> })}
        </Side>
      ))}
    </div>
  );
}

type SideProps = ViewProps & { symbol: string; isRight?: boolean; children: ComponentChildren };

function Side({ view, symbol, isRight, children }: SideProps) {
  const cue = useCue(symbol);
  const letter = letterOf(symbol);
  const tone = toneOf(cue.phonemes);
  const hasAll = cue.roman && cue.meaning && !pictureOf(cue) && !letter;
  return (
    <button
      type="button"
      class={`button ${isRight ? "right" : "chosen"}${letter ? " of-letter" : ""}`}
      onClick={() => say(wordsFor(symbol, view))}
    >
      <small>
        <Icon name={isRight ? "check" : "close"} />
        <span>{children}</span>
        <Icon name="speaker" />
      </small>
      <span class={letter && isRight ? "face" : "glyph-box"}>
        <Glyph symbol={symbol} aspect={3} />
      </span>
      <span class="sign">
        {pictureOf(cue) ? <Picture image={pictureOf(cue)} /> : tone && <ToneCurve tone={tone} />}
        {/* A short vowel and its long twin have one romanisation. */}
        {(letter?.class === "short" || letter?.class === "long") && (
          <span class="gloss">
            <Fitted text={t(`letter.${letter.class}`)} aspect={1.4} largest={0.36} />
          </span>
        )}
      </span>
      {letter && (
        <span class="gloss called-as">
          <Fitted text={letter.name} pieces={[letter.name]} />
        </span>
      )}
      <span class="glosses">
        {cue.roman && (
          <span class="gloss">
            <FittedRoman text={cue.roman} aspect={hasAll ? 3 : 7} largest={0.75} />
          </span>
        )}
        {hasAll || !cue.roman ? (
          <span class="gloss">
            <FittedMeaning of={cue} aspect={hasAll ? 3 : 7} largest={0.75} />
          </span>
        ) : (
          <span class="unseen">
            <Meaning of={cue} />
          </span>
        )}
      </span>
    </button>
  );
}

export function Tally({ view }: ViewProps) {
  const glossary = useGlossary();
  const tally = view.you.tally && view.you.show?.choices;
  if (!tally?.length) return null;
  const total = tally.reduce((sum, [, , count]) => sum + count, 0);
  return (
    <ul class="tally" aria-label={t("review.classChose")}>
      {tally.slice(0, MOST_BARS).map(([symbol, isRight, count]) => (
        <li
          key={`${symbol} ${isRight}`}
          style={{ "--share": `${(100 * count) / total}%` }}
          class={isRight ? "right" : undefined}
        >
          {symbol && <Picture image={pictureOf(cueOf(symbol, glossary))} />}
          {symbol ? (
            <span class="glyph-box">
              <Glyph symbol={symbol} aspect={5} />
            </span>
          ) : (
            <small>{t(isRight ? "game.pass" : "game.result.missed")}</small>
          )}
          {isRight && <Icon name="check" />}
          <strong>{count}</strong>
        </li>
      ))}
    </ul>
  );
}
