import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { prefer, preferences } from "../../base/preferences";
import { go, route, siteUrl } from "../../base/router";
import { wordsFor } from "../../content/about";
import { Glyph, labelOf } from "../../content/glyph";
import { letterOf } from "../../content/letters";
import { SoundNotice } from "../../sound/sound-notice";
import { say } from "../../sound/speech";
import { KeepSafe } from "../../stores/progress/keep-safe";
import { runOfDays, type Status, statusOf } from "../../stores/progress/learner";
import { learner } from "../../stores/progress/store";
import { WhoIsLearning } from "../../stores/progress/who";
import { Button } from "../../ui/button";
import { Choice, Switch } from "../../ui/fields";
import { Page } from "../../ui/page";
import { SoundKeyButton } from "../path/screens/sound-key";
import { LetterDetail, WordDialog } from "./detail";
import { ToneMarks } from "./explainers";
import { Practise } from "./practise";
import { SHEETS, type Sheet, symbolsOn } from "./sheets";
import { StatusKey, StatusMark } from "./status";
import { t } from "./strings";
import "../../content/letter-buttons.css";
import "./chart.css";

const SHEET_NAMES = {
  consonants: "settings.mode.consonants",
  vowels: "settings.mode.vowels",
  signs: "learn.signs",
  words: "learn.words",
} as const;

const statusNow = (symbol: string): Status => statusOf(learner.value, symbol, Date.now());

export default function Chart() {
  const [sheet, setSheet] = useState(
    SHEETS.find((name) => name === route.value.argument) ?? "consonants",
  );
  const symbols = symbolsOn(sheet, learner.value);
  const run = runOfDays(learner.value, Date.now());

  function turnTo(next: Sheet) {
    setSheet(next);
    // For Back and a reload. `go` would draw the screen anew, and lose the keyboard's place.
    history.replaceState(null, "", siteUrl(`#learn=${next}`));
  }

  return (
    <Page title={t("learn.heading")} wide>
      <WhoIsLearning />
      <div class="chart-sheets">
        <Choice
          legend={t("settings.mode")}
          hideLegend
          value={sheet}
          options={SHEETS.map((name) => [name, t(SHEET_NAMES[name])])}
          onChange={turnTo}
        />
      </div>
      {symbols.length > 0 && <StatusKey statuses={symbols.map(statusNow)} />}
      {sheet === "words" ? <Words symbols={symbols} /> : <Letters key={sheet} symbols={symbols} />}
      {sheet === "vowels" && <p>{t("learn.vowels")}</p>}
      {sheet === "signs" && <ToneMarks />}
      <p class="muted chart-small">
        {run > 1 && <b>{t("learn.run", { count: run })}. </b>}
        {t("learn.howKnown")}
      </p>
      {sheet !== "words" && (
        <>
          <SoundKeyButton />
          <ReadButton />
          <Switch
            label={t("preferences.loopless")}
            checked={preferences.value.loopless}
            onChange={(loopless) => prefer({ loopless })}
          />
        </>
      )}
      <KeepSafe />
      <Practise symbols={symbols} returnTo={`#learn=${sheet}`} />
    </Page>
  );
}

function ReadButton() {
  return (
    <Button icon="text" onClick={() => go("#read")}>
      {t("learn.read")}
    </Button>
  );
}

function Letters({ symbols }: { symbols: string[] }) {
  const [chosen, setChosen] = useState(symbols[0] ?? "");
  function choose(symbol: string) {
    setChosen(symbol);
    say(wordsFor(symbol));
  }
  return (
    <>
      <LetterDetail symbol={chosen} />
      <div class="letter-buttons chart">
        {symbols.map((symbol) => (
          <Tile key={symbol} symbol={symbol} isChosen={symbol === chosen} onTap={choose}>
            <Glyph symbol={symbol} />
          </Tile>
        ))}
      </div>
      <SoundNotice language="th" words={wordsFor(chosen)} isUnderWay={false} />
    </>
  );
}

function Words({ symbols }: { symbols: string[] }) {
  const [chosen, setChosen] = useState<string | null>(null);
  const isSyllable = (symbol: string) => learner.value.items[symbol]?.kind === "syllable";
  const groups = [
    { title: t("learn.words"), members: symbols.filter((symbol) => !isSyllable(symbol)) },
    { title: t("learn.syllables"), members: symbols.filter(isSyllable) },
  ].filter(({ members }) => members.length);
  return (
    <>
      {!groups.length && <p>{t("learn.noWords")}</p>}
      <ReadButton />
      {groups.map(({ title, members }) => (
        <section key={title} class="stack">
          <h2>{title}</h2>
          <div class="chart chart-words">
            {members.map((symbol) => (
              <Tile key={symbol} symbol={symbol} onTap={setChosen}>
                <span lang="th" translate={false}>
                  {symbol}
                </span>
              </Tile>
            ))}
          </div>
        </section>
      ))}
      {chosen && <WordDialog word={chosen} onClose={() => setChosen(null)} />}
    </>
  );
}

type TileProps = {
  symbol: string;
  isChosen?: boolean;
  onTap(symbol: string): void;
  children: ComponentChildren;
};

function Tile({ symbol, isChosen, onTap, children }: TileProps) {
  const status = statusNow(symbol);
  return (
    <button
      type="button"
      class={letterOf(symbol)?.obsolete === "yes" ? "cell obsolete" : "cell"}
      aria-label={`${labelOf(symbol)}, ${t(`learn.${status}`)}`}
      aria-current={isChosen}
      data-status={status}
      onClick={() => onTap(symbol)}
    >
      {children}
      {status !== "new" && <StatusMark status={status} />}
    </button>
  );
}
