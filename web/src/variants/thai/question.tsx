/** A call, before it is revealed: something to hear, to see or to read. */
import type { ComponentChildren } from "preact";
import { preferences } from "../../base/preferences";
import type { Cue } from "../../base/protocol";
import type { ViewProps } from "../../client/view";
import { Fitted } from "../../content/fitted";
import { FittedMeaning, FittedRoman } from "../../content/gloss";
import { Glyph } from "../../content/glyph";
import { letterOf } from "../../content/letters";
import { Meaning, meaningOf } from "../../content/meaning";
import { Picture, pictureOf } from "../../content/picture";
import { bestVoicing, needsClue } from "../../sound/speech";
import { measured } from "../../ui/measured";
import { beginningOf } from "./beginning";
import { t } from "./strings";
import { hasReadings, nounOf } from "./task";

type CueProps = ViewProps & { cue: Cue };

export function Question({ view }: ViewProps) {
  const { cue, speaks } = view.you;
  if (cue?.written) return <ToRead view={view} cue={cue} />;
  if (cue && view.settings.task === "picture") return <ToSee view={view} cue={cue} />;
  const wantsClue = view.you.needsClue || preferences.value.clue;
  if (cue && (wantsClue || needsClue({ language: view.language, phrases: [cue] })))
    return <Clue view={view} cue={cue} />;
  if (wantsClue) return <Prompt face="?" text={t("game.askForClue")} />;
  const callsForPaper = view.paper && !view.you.boards.length;
  const text = t(
    callsForPaper ? "paper.listen" : `game.${speaks ? "listen" : "listenToCaller"}.${nounOf(view)}`,
  );
  if (!cue?.needsMeaning || !cue.meaning) return <Prompt face="?" text={text} />;
  return (
    <>
      <Face image={pictureOf(cue)} />
      <p>
        {text}
        <span class="gloss large">
          <FittedMeaning of={cue} aspect={4} largest={0.5} />
        </span>
      </p>
    </>
  );
}

export function Prompt({ face, text }: { face: string; text: string }) {
  return (
    <>
      <span class="face hidden" aria-hidden="true">
        {face}
      </span>
      <p>
        <strong>{text}</strong>
      </p>
    </>
  );
}

function Face({ image }: { image?: string }) {
  return (
    <span class={`face ${image ? "picture" : "hidden"}`} aria-hidden="true">
      {image ? <Picture image={image} /> : "?"}
    </span>
  );
}

function Clue({ view, cue }: CueProps) {
  const isRobot = view.you.speaks && bestVoicing(view.language, cue)?.source === "robot";
  return (
    <>
      <Face image={pictureOf(cue)} />
      <p class="clue">
        {cue.roman && (
          <span class="gloss large">
            <FittedRoman text={cue.roman} aspect={5} largest={0.7} />
          </span>
        )}
        {cue.meaning && (
          <span class={cue.roman ? "gloss" : "gloss large alone"}>
            <FittedMeaning of={cue} aspect={cue.roman ? 6 : 3} largest={cue.roman ? 0.6 : 0.35} />
          </span>
        )}
        {!cue.roman && !cue.meaning && (
          <>
            {t("game.beginsWith")}
            <span class="gloss large">
              <FittedBeginning view={view} cue={cue} />
            </span>
          </>
        )}
        <span class="footnotes">
          {cue.length && <small>{t(cue.length === "long" ? "letter.long" : "letter.short")}</small>}
          {isRobot && <small>{t("voice.now.robot")}</small>}
        </span>
      </p>
    </>
  );
}

function FittedBeginning({ view, cue }: CueProps) {
  const text = beginningOf(cue, view.glossary);
  return <Fitted text={text} pieces={[text]} lang={view.language} />;
}

function Shown({ instruction, children }: { instruction: string; children: ComponentChildren }) {
  return (
    <div class="question">
      <strong>{instruction}</strong>
      <div ref={measured}>{children}</div>
    </div>
  );
}

function ToSee({ view, cue }: CueProps) {
  // In Thai, a letter's meaning is its own key word, which spells the answer out.
  const isGiveaway = cue.image && view.deck === "letters" && /\p{sc=Thai}/u.test(meaningOf(cue));
  return (
    <Shown instruction={t(`game.find.${nounOf(view)}`)}>
      <Picture image={pictureOf(cue)} alt={cue.meaning ? "" : cue.picture} />
      {isGiveaway || !cue.meaning ? (
        <span class="unseen">
          <Meaning of={cue} />
        </span>
      ) : (
        <span class="gloss">
          <FittedMeaning of={cue} aspect={pictureOf(cue) ? 1.8 : 3.5} largest={0.4} />
        </span>
      )}
    </Shown>
  );
}

function ToRead({ view, cue }: CueProps) {
  return (
    <Shown instruction={t(pictureOf(cue) ? "game.read.picture" : "game.read.meaning")}>
      <span class={letterOf(cue.written ?? "") ? "glyph-box of-letter" : "glyph-box"}>
        <Glyph symbol={cue.written ?? ""} aspect={hasReadings(view) ? 3 : 6} />
      </span>
    </Shown>
  );
}
