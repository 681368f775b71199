/** What a game on paper needs, besides its boards. */

import type { Cue } from "../../base/protocol";
import { About } from "../../content/about";
import { cueOf, useGlossary } from "../../content/deck";
import { useDeckLanguage } from "../../content/deck-language";
import { FittedMeaning } from "../../content/gloss";
import { Glyph } from "../../content/glyph";
import { Meaning } from "../../content/meaning";
import { Picture, pictureOf } from "../../content/picture";
import { Roman } from "../../content/reading/syllable";
import { ToneCurve } from "../../content/reading/tone-curve";
import { toneOf } from "../../content/reading/tones";
import type { PaperProps } from "../../room/skin";
import { Name } from "../../ui/text";
import { rich, t } from "./strings";
import { isCalledAloud } from "./task";
import "./print.css";

const CARDS_PER_PAGE = 6;

export function PaperRules({ view: { settings, copies } }: PaperProps) {
  return (
    <p class="paper-rules">
      {t(`paper.${settings.task}`)} {copies > 1 && t("paper.oneEach")}{" "}
      {t(`paper.goal.${settings.goal}`)}
    </p>
  );
}

export function CallerSheet({ view }: PaperProps) {
  const glossary = useGlossary();
  const soundOf = ({ phonemes, spoken }: Cue) => phonemes ?? spoken;
  const alikeTo = (word: string, cue: Cue) =>
    view.glossary.flatMap(([other, its]) =>
      isCalledAloud(view) && other !== word && soundOf(its) === soundOf(cue) ? other : [],
    );
  return (
    <>
      <p>
        {!isCalledAloud(view) && t("paper.dontSay")}{" "}
        {view.copies > 1 && t("paper.callTimes", { count: view.copies })}
      </p>
      <ul class="caller-sheet">
        {view.pool.map((symbol) => {
          const word = glossary.get(symbol);
          return (
            <li key={symbol}>
              <span class={view.copies > 1 ? "ticks several" : "ticks"}>
                {Array.from({ length: view.copies }, (_, at) => (
                  <i key={at} />
                ))}
              </span>
              {word ? (
                <WordToCall word={symbol} cue={word} alike={alikeTo(symbol, word)} />
              ) : (
                <>
                  <Glyph symbol={symbol} />
                  <p>
                    <About symbol={symbol} />
                  </p>
                </>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

function WordToCall({ word, cue, alike }: { word: string; cue: Cue; alike: string[] }) {
  const language = useDeckLanguage();
  const tone = toneOf(cue.phonemes);
  return (
    <>
      {pictureOf(cue) ? <Picture image={pictureOf(cue)} /> : tone && <ToneCurve tone={tone} />}
      <p>
        <span class="glyph-box">
          <Glyph symbol={word} aspect={7} />
        </span>
        {cue.spoken !== word && <Name lang={language}>{`[${cue.spoken}]`}</Name>}
        <span>
          {cue.roman && <Roman>{cue.roman}</Roman>}
          {cue.roman && cue.meaning && " · "}
          <Meaning of={cue} />
        </span>
        {alike.length > 0 && (
          <small>{rich("paper.alike", { others: <Name>{alike.join(", ")}</Name> })}</small>
        )}
      </p>
    </>
  );
}

export function CallCards({ view: { pool, settings, deck } }: PaperProps) {
  const glossary = useGlossary();
  function face(symbol: string) {
    const cue = cueOf(symbol, glossary);
    if (settings.task === "read") {
      return (
        <span class="glyph-box">
          <Glyph symbol={symbol} />
        </span>
      );
    }
    return (
      <>
        <Picture image={pictureOf(cue)} />
        {cue.meaning && !(cue.image && deck === "letters") && (
          <span class="caption">
            <FittedMeaning of={cue} aspect={pictureOf(cue) ? 5 : 1.2} />
          </span>
        )}
      </>
    );
  }
  return Array.from({ length: Math.ceil(pool.length / CARDS_PER_PAGE) }, (_, page) => (
    <ul key={page} class="sheet call-cards">
      {pool.slice(page * CARDS_PER_PAGE, (page + 1) * CARDS_PER_PAGE).map((symbol) => (
        <li key={symbol}>{face(symbol)}</li>
      ))}
    </ul>
  ));
}
