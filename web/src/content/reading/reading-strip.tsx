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

// As many reasons as can be read side by side from the back of a room.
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

type ButtonProps = { syllable: SyllableView; isChosen: boolean; onChoose(): void };

function SyllableButton({ syllable, isChosen, onChoose }: ButtonProps) {
  const { text, said = text, ipa, tone, roman } = syllable;
  function hear() {
    onChoose();
    say({ language: "th", phrases: [{ spoken: said, phonemes: ipa }] });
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
