/** Which clue, if any, each screen of a room shows beside a call that is to be heard. */
import { preferences } from "../../base/preferences";
import type { Cue, View } from "../../base/protocol";
import { knowsEveryBoard } from "../../client/view";
import {
  type Choices,
  type Clue,
  clueInPlaceOf,
  hintFor,
  isEmpty,
  sightOf,
} from "../../content/clue";
import { cueOf } from "../../content/deck";
import { hearingOf } from "../../sound/speech";

export function choicesOf({ pool, glossary, deck }: View): Choices {
  const entries = new Map(glossary);
  return { cues: pool.map((s) => [s, cueOf(s, entries)]), testsTones: deck === "tones" };
}

/** Those who look at a shared screen may hold printed boards, whose cells can have pictures. */
const classChoices = (view: View) => ({ ...choicesOf(view), hasPictures: !knowsEveryBoard(view) });

/** For somebody with a board on this device. */
export function ownClue(view: View, cue: Cue): Clue | undefined {
  const { needsClue, speaks } = view.you;
  if (needsClue || preferences.value.clue) return clueInPlaceOf(cue, choicesOf(view));
  const hearing = speaks ? hearingOf({ language: view.language, phrases: [cue] }) : "clear";
  if (hearing === "clear") return undefined;
  if (hearing !== "rough") return clueInPlaceOf(cue, choicesOf(view));
  const hasPictures = view.you.boards.some((board) => board.easier);
  return hintFor(cue, { ...choicesOf(view), hasPictures });
}

/** What the class is shown if the teacher asks. It answers only where there is no other. */
export function classClue(view: View, cue: Cue): Clue {
  const hint = hintFor(cue, classChoices(view));
  return isEmpty(hint) ? clueInPlaceOf(cue, classChoices(view)) : hint;
}

/** Where the sound alone fits several words, the meaning is part of the call. */
export function meaningOfCall(view: View, cue: Cue): Clue | undefined {
  if (!cue.needsMeaning) return undefined;
  const { picture, meant } = sightOf(cue, choicesOf(view));
  const mayPicture = view.you.boards.length > 0 || knowsEveryBoard(view);
  return meant && { meant, picture: mayPicture ? picture : undefined };
}
