/** A call, before it is revealed: something to hear, to see or to read. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { preferences } from "../../base/preferences";
import type { Cue, View } from "../../base/protocol";
import type { ViewProps } from "../../client/view";
import { type Clue, shownCall } from "../../content/clue";
import { Fitted } from "../../content/fitted";
import { FittedMeaning, FittedRoman } from "../../content/gloss";
import { Glyph } from "../../content/glyph";
import { letterOf } from "../../content/letters";
import { meaningOf } from "../../content/meaning";
import { emojiOf, Picture, pictureOf } from "../../content/picture";
import { noteHelp } from "../../room/board/help";
import { measured } from "../../ui/measured";
import { choicesOf, classClue, meaningOfCall, ownClue } from "./clues";
import { t } from "./strings";
import { hasReadings, isCalledAloud, nounOf } from "./task";

type CueProps = ViewProps & { cue: Cue };

function clueOf(view: View, cue: Cue): Clue | undefined {
  if (!isCalledAloud(view)) return shownCall(cue, choicesOf(view));
  if (view.you.boards.length) return ownClue(view, cue);
  // A screen with no board may well be on the wall.
  return view.clueShown ? classClue(view, cue) : undefined;
}

export function Question({ view }: ViewProps) {
  const { id, cue, speaks, needsClue, boards } = view.you;
  const clue = cue && clueOf(view, cue);
  useLayoutEffect(() => {
    if (clue?.isAnswer) noteHelp(view);
  }, [clue?.isAnswer, view.turn]);
  if (!id) return <Prompt face="?" text={t("game.playersAnswer")} />;
  if (cue?.written) return <ToRead view={view} cue={cue} />;
  if (cue && clue) {
    const Told = isCalledAloud(view) ? WrittenClue : ToSee;
    return <Told view={view} cue={cue} clue={clue} />;
  }
  if (boards.length && (needsClue || preferences.value.clue))
    return <Prompt face="?" text={t("game.askForClue")} />;
  const callsForPaper = view.paper && !boards.length;
  const text = t(
    callsForPaper ? "paper.listen" : `game.${speaks ? "listen" : "listenToCaller"}.${nounOf(view)}`,
  );
  const sense = cue && meaningOfCall(view, cue);
  if (!sense?.meant) return <Prompt face={boards.length ? <Ear /> : "?"} text={text} />;
  return (
    <>
      <Face image={sense.picture} />
      <p>
        {text}
        <span class="gloss large">
          <FittedMeaning of={sense.meant} aspect={4} largest={0.5} />
        </span>
      </p>
    </>
  );
}

export function Prompt({ face, text }: { face: ComponentChildren; text: string }) {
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

/** It says "listen" to a child who can't read that. */
const Ear = () => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M4 9a6 6 0 0112 0c0 4.5-4 4.5-4 8.5a3.2 3.2 0 01-6.4 0M7.5 9.5a2.5 2.5 0 015 0c0 2-2.5 2-2.5 4M19.5 5q3 4 0 8" />
  </svg>
);

function Face({ image }: { image?: string }) {
  return (
    <span class={`face ${image ? "picture" : "hidden"}`} aria-hidden="true">
      {image ? <Picture image={image} /> : "?"}
    </span>
  );
}

function WrittenClue({ view, clue }: CueProps & { clue: Clue }) {
  const { picture, roman, meant, beginning, length, hidesTone, isAnswer } = clue;
  return (
    <>
      <Face image={picture} />
      <p class="clue">
        {roman && (
          <span class="gloss large">
            <FittedRoman text={roman} aspect={5} largest={0.7} />
          </span>
        )}
        {meant && (
          <span class={roman ? "gloss" : "gloss large alone"}>
            <FittedMeaning of={meant} aspect={roman ? 6 : 3} largest={roman ? 0.6 : 0.35} />
          </span>
        )}
        {beginning && (
          <>
            {t("clue.beginsWith")}
            <span class="gloss large">
              <Fitted text={beginning} pieces={[beginning]} lang={view.language} />
            </span>
          </>
        )}
        <span class="footnotes">
          {length && <small>{t(`letter.${length}`)}</small>}
          {hidesTone && !meant && <small>{t("clue.whichTone")}</small>}
          {isAnswer && <small>{t("clue.helped")}</small>}
        </span>
      </p>
    </>
  );
}

function Shown({ instruction, children }: { instruction: string; children: ComponentChildren }) {
  return (
    <div class="question">
      <strong>{instruction}</strong>
      <div ref={measured}>{children}</div>
    </div>
  );
}

function ToSee({ view, cue, clue: { picture, meant } }: CueProps & { clue: Clue }) {
  return (
    <Shown instruction={t(`game.find.${nounOf(view)}`)}>
      <Picture image={picture} alt={meant ? "" : meaningOf(cue) || emojiOf(cue)} />
      {meant && (
        <span class="gloss">
          <FittedMeaning of={meant} aspect={picture ? 1.8 : 3.5} largest={0.4} />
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
