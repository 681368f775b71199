import { useState } from "preact/hooks";
import { prefer, preferences } from "../../base/preferences";
import type { SettingsChoice } from "../../base/protocol";
import { seat } from "../../client/session";
import { wordsFor } from "../../content/about";
import { Glyph, labelOf } from "../../content/glyph";
import { LetterCard } from "../../content/letter-card";
import { LETTERS, type Letter } from "../../content/letters";
import { ReplayButton } from "../../sound/replay-button";
import { SoundNotice } from "../../sound/sound-notice";
import { say } from "../../sound/speech";
import { Button } from "../../ui/button";
import { Choice, Switch, useRequest } from "../../ui/fields";
import { Page } from "../../ui/page";
import { startAlone } from "../same-screen/start";
import { MASTERED_AT, mastery, notePractice, weakLetters } from "./mastery";
import { ProgressFile } from "./progress-file";
import { t } from "./strings";
import "../../content/letter-buttons.css";
import "./chart.css";

const ofKind = (...kinds: string[]) => LETTERS.filter(({ kind }) => kinds.includes(kind));
const glyphs = (letters: Letter[]) => letters.map(({ glyph }) => glyph);

const SHEETS = {
  consonants: { letters: ofKind("consonant"), game: { mode: "consonants" } },
  vowels: { letters: ofKind("vowel"), game: { mode: "vowels" } },
  signs: {
    letters: ofKind("tone", "digit"),
    game: { letters: glyphs(ofKind("tone", "digit")), size: 3 },
  },
} satisfies Record<string, { letters: Letter[]; game: SettingsChoice }>;
type Sheet = keyof typeof SHEETS;

export default function Chart() {
  const [sheet, setSheet] = useState<Sheet>("consonants");
  const [chosen, setChosen] = useState("ก");
  const { run, busy, problem } = useRequest();
  const { letters, game } = SHEETS[sheet];
  const weak = weakLetters(glyphs(letters));
  const mastered = letters.filter(
    ({ glyph }) => (mastery.value[glyph]?.streak ?? 0) >= MASTERED_AT,
  );

  async function practise() {
    const failure = await startAlone({ ...game, focus: weak });
    if (seat.value) notePractice({ code: seat.value.code, letters: glyphs(letters) });
    return failure;
  }

  return (
    <Page title={t("learn.title")} wide>
      <Choice
        legend={t("settings.mode")}
        hideLegend
        value={sheet}
        options={[
          ["consonants", t("settings.mode.consonants")],
          ["vowels", t("settings.mode.vowels")],
          ["signs", t("learn.signs")],
        ]}
        onChange={(next: Sheet) => {
          setSheet(next);
          setChosen(SHEETS[next].letters[0]?.glyph ?? "");
        }}
      />
      <div class="chart-detail call">
        <div class="call-display" aria-live="polite">
          <LetterCard symbol={chosen} />
        </div>
        <ReplayButton words={wordsFor(chosen)} />
      </div>
      <SoundNotice language="th" words={wordsFor(chosen)} isUnderWay={false} />
      <div class="letter-buttons chart">
        {letters.map((letter) => (
          <ChartLetter
            key={letter.glyph}
            letter={letter}
            isChosen={letter.glyph === chosen}
            onTap={() => {
              setChosen(letter.glyph);
              say(wordsFor(letter.glyph));
            }}
          />
        ))}
      </div>
      <p class="muted">{t("learn.mastered", { count: mastered.length, total: letters.length })}</p>
      <Switch
        label={t("preferences.loopless")}
        checked={preferences.value.loopless}
        onChange={(loopless) => prefer({ loopless })}
      />
      <ProgressFile />
      {problem}
      <div class="chart-start">
        <Button look="primary" icon="play" aria-busy={busy} onClick={() => run(practise)}>
          <span>
            {t("learn.practise")}
            {weak.length > 0 && (
              <small>
                {weak.map((symbol) => (
                  <Glyph key={symbol} symbol={symbol} />
                ))}
              </small>
            )}
          </span>
        </Button>
      </div>
    </Page>
  );
}

function ChartLetter({
  letter,
  isChosen,
  onTap,
}: {
  letter: Letter;
  isChosen: boolean;
  onTap(): void;
}) {
  const known = mastery.value[letter.glyph];
  const level = Math.min(known?.streak ?? 0, MASTERED_AT);
  const progress = known && t("learn.level", { count: level, total: MASTERED_AT });
  return (
    <button
      type="button"
      class={`cell${letter.obsolete === "yes" ? " obsolete" : ""}`}
      aria-label={[labelOf(letter.glyph), progress].filter(Boolean).join(", ")}
      aria-current={isChosen}
      data-level={known && level}
      onClick={onTap}
    >
      <Glyph symbol={letter.glyph} />
      {known && (
        <span class="pips">
          <i />
          <i />
          <i />
        </span>
      )}
    </button>
  );
}
