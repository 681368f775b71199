import type { ComponentChildren } from "preact";
import type { Cue } from "../../base/protocol";
import { Meaning } from "../../content/meaning";
import { Picture } from "../../content/picture";
import { Roman } from "../../content/reading/syllable";
import { ReplayButton } from "../../sound/replay-button";
import { unsayable } from "../../sound/speech";
import { learner } from "../../stores/progress/store";
import { cueOf } from "../../stores/progress/words";
import { t } from "./strings";
import "./read.css";

type Props = { word: string; cue?: Cue; children?: ComponentChildren };

/** A word in large type, with its sound, and the meaning that the learner or the game has for it. */
export function Headword({ word, cue: found, children }: Props) {
  const cue = cueOf(word, learner.value.items[word], found);
  const isSilent = unsayable("th", [cue]).length > 0;
  return (
    <>
      <div class="read-word" data-testid="read-word">
        <p>
          <strong lang="th" translate={false} style={{ "--length": word.length }}>
            {(cue.pieces ?? [word]).map((piece, at) => (
              <span key={at}>{piece}</span>
            ))}
          </strong>
          {cue.roman && <Roman>{cue.roman}</Roman>}
          <span>
            <Picture image={cue.image} /> <Meaning of={cue} />
          </span>
        </p>
        <ReplayButton words={isSilent ? undefined : { language: "th", phrases: [cue] }} />
        {children}
      </div>
      {isSilent && <p class="note">{t("read.silent")}</p>}
    </>
  );
}
