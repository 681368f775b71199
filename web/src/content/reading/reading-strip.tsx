/** A word's reading in a strip of fixed height, for where a board needs the rest of the screen. */
import { useState } from "preact/hooks";
import type { Reading, SyllableView } from "../../base/protocol";
import { say } from "../../sound/speech";
import { toneName } from "./explain";
import { isSpelled, SpellButton } from "./spell";
import { t } from "./strings";
import { Joining, Reason, Roman } from "./syllable";
import { ToneCurve } from "./tone-curve";
import "./reading-strip.css";

// As many reasons as fit a phone's strip, or can be read from the back of a room.
const MOST_REASONS = 3;

type Props = {
  reading: Reading | null;
  /** For a screen that nobody touches: no syllable has to be chosen to show its reason. */
  isOnlyShown?: boolean;
};

/** Give it the word as its `key`. */
export function ReadingStrip({ reading, isOnlyShown }: Props) {
  const [chosen, choose] = useState(0);
  const syllable = reading?.syllables[chosen];
  if (!reading || !syllable) return <p class="reading-strip unsure">{t("reading.unsure")}</p>;
  const { syllables } = reading;
  if (!isOnlyShown && syllables.length > 1 && syllables.length <= MOST_REASONS)
    return <SyllableRows syllables={syllables} />;
  const isSideBySide = isOnlyShown && !isSpelled(reading);
  return (
    <div class="reading-strip" data-testid="reading">
      {isSpelled(reading) ? (
        <SpellButton reading={reading}>
          <Joining syllable={syllable} />
        </SpellButton>
      ) : (
        <div class="syllables" style={{ "--syllables": syllables.length }}>
          {syllables.map((each, at) => (
            <div key={at}>
              <SyllableButton
                syllable={each}
                isChosen={!isSideBySide && at === chosen}
                onChoose={() => choose(at)}
              />
              {isSideBySide &&
                (syllables.length > MOST_REASONS ? (
                  <span class="tone-name">{toneName(each.tone)}</span>
                ) : (
                  <Reason syllable={each} />
                ))}
            </div>
          ))}
        </div>
      )}
      {!isSideBySide && (
        <div aria-live="polite">
          <Reason syllable={syllable} showsSaid />
        </div>
      )}
    </div>
  );
}

const phraseOf = ({ text, said = text, ipa }: SyllableView) => ({ spoken: said, phonemes: ipa });

/** Every syllable with its tone and reason. A tap says them one by one. */
function SyllableRows({ syllables }: { syllables: SyllableView[] }) {
  return (
    <div class="reading-strip in-rows" data-testid="reading">
      <button
        type="button"
        class="button"
        title={t("reading.bySyllable")}
        data-syllables={syllables.length}
        onClick={() => say({ language: "th", phrases: syllables.map(phraseOf) })}
      >
        <span class="unseen">{t("reading.bySyllable")}: </span>
        {syllables.map((syllable, at) => (
          <span key={at} class="contents">
            <b lang="th" translate={false}>
              {syllable.text || syllable.said}
            </b>
            <Roman>{syllable.roman}</Roman>
            <Reason syllable={syllable} showsSaid />
          </span>
        ))}
      </button>
    </div>
  );
}

type ButtonProps = { syllable: SyllableView; isChosen: boolean; onChoose(): void };

function SyllableButton({ syllable, isChosen, onChoose }: ButtonProps) {
  const { text, said, tone, roman } = syllable;
  function hear() {
    onChoose();
    say({ language: "th", phrases: [phraseOf(syllable)] });
  }
  return (
    <button type="button" class="button" aria-pressed={isChosen} onClick={hear}>
      <span>
        <b lang="th" translate={false}>
          {text || said}
        </b>
        <ToneCurve tone={tone} />
      </span>
      <Roman>{roman}</Roman>
    </button>
  );
}
