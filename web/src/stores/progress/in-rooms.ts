/** Credits the answers given in rooms on this device to the learners who gave them. */

import type { BoardView, View } from "../../base/protocol";
import { load, save } from "../../base/storage";
import { ownBoard } from "../../client/view";
import { meaningOf } from "../../content/meaning";
import { profileNamed } from "./family";
import { followAnswers, NO_NOTE, type Note } from "./first-answers";
import { profile } from "./profiles";
import { recordAnswer } from "./schedule";
import { updateLearner } from "./store";

const SEATS_REMEMBERED = 5;

// Stored, so that a reload neither forgets a first answer nor counts one twice.
let notes: Record<string, Note> = {};
let isStored = true;

const seatOf = (view: View) => `${view.code} ${view.you.id}`;

function changeNote(view: View, change: (note: Note) => Note): void {
  if (isStored) notes = load("answering", {});
  const { [seatOf(view)]: before = NO_NOTE, ...others } = notes;
  const note = change(before);
  if (JSON.stringify(note) === JSON.stringify(before)) return;
  const recent = Object.entries(others).slice(1 - SEATS_REMEMBERED);
  notes = Object.fromEntries([...recent, [seatOf(view), note]]);
  isStored = save("answering", notes);
}

/** A symbol that this screen picked to call is known in advance, so its answer is not counted. */
export function notePick(view: View, picked: string | undefined): void {
  changeNote(view, (note) => ({ ...note, picked }));
}

export function learnFrom(view: View, boards: BoardView[]): void {
  if (view.settings.variant !== "thai" || view.language !== "th" || !boards.length) return;
  changeNote(view, (before) => {
    const { note, answers } = followAnswers(before, view, boards);
    for (const [playerId, answer] of answers) {
      const id = learnerAt(view, playerId)?.id;
      const cue = view.glossary.find(([word]) => word === answer.symbol)?.[1];
      const given = {
        ...answer,
        meaning: meaningOf(cue),
        ...(answer.kind !== "letter" && { cue }),
      };
      if (id) updateLearner((me, now) => recordAnswer(me, given, now), id);
    }
    return note;
  });
}

/** Where several share the screen, only a name tells whose board it is. A guest's counts for nobody. */
function learnerAt(view: View, playerId: string) {
  const named = profileNamed(view.players[playerId]?.name ?? "");
  if (!ownBoard(view)) return named;
  return view.settings.sameScreen ? profile.value : (named ?? profile.value);
}
