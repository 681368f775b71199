/** The key to the romanisation. It shows no Thai letter, so it may be opened during a question. */

import { useState } from "preact/hooks";
import { LETTERS, type Letter } from "../../../content/letters";
import { toneName } from "../../../content/reading/explain";
import { Roman } from "../../../content/reading/syllable";
import { ToneCurve } from "../../../content/reading/tone-curve";
import { TONES } from "../../../content/reading/tones";
import { say, type Words } from "../../../sound/speech";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Opener } from "../../../ui/opener";
import { pathWord } from "../drills";
import { RULES } from "../lessons";
import { bareNameOf, soundOf } from "../spelling";
import { type Key, t } from "../strings";
import "./sound-key.css";

const oneOfEachSound = (wanted: string) =>
  LETTERS.filter((letter) => letter.kind === wanted && soundOf(letter))
    .filter(({ kind, glyph }) => kind === "consonant" || glyph.includes("-"))
    .filter((letter, at, all) => all.findIndex((o) => soundOf(o) === soundOf(letter)) === at);

const aboutOf = ({ kind, ipa }: Letter) =>
  t(`path.sound.${kind === "vowel" ? ipa.replace(/[ːʔ]/g, "") : ipa}` as Key);

export const SoundKeyButton = ({ isCompact }: { isCompact?: boolean }) => (
  <Opener
    look={isCompact ? "quiet" : "plain"}
    label={isCompact ? `âa: ${t("path.key")}` : undefined}
    opens={(close) => <SoundKey onClose={close} />}
  >
    <Roman>âa</Roman>
    {!isCompact && t("path.key")}
  </Opener>
);

function SoundKey({ onClose }: { onClose(): void }) {
  const [about, setAbout] = useState(t("path.key.about"));
  const fiveTones = RULES.get("moreMarks")?.examples.flatMap(({ word }) => pathWord(word) ?? []);
  function hear(phrase: Words["phrases"][number], text: string) {
    say({ language: "th", phrases: [phrase] });
    setAbout(text);
  }
  return (
    <Dialog title={t("path.key")} onClose={onClose}>
      <p class="path-key-about" role="status">
        {about}
      </p>
      <div class="path-key">
        {TONES.map((tone, at) => {
          const cue = fiveTones?.[at]?.cue;
          return (
            <Button key={tone} onClick={() => cue && hear(cue, toneName(tone))}>
              <ToneCurve tone={tone} />
              <Roman>{cue?.roman ?? ""}</Roman>
            </Button>
          );
        })}
      </div>
      {["consonant", "vowel"].map((kind) => (
        <div key={kind} class="path-key">
          {oneOfEachSound(kind).map((letter) => (
            <Button key={letter.glyph} onClick={() => hear(bareNameOf(letter), aboutOf(letter))}>
              <Roman>{soundOf(letter)}</Roman>
            </Button>
          ))}
        </div>
      ))}
    </Dialog>
  );
}
