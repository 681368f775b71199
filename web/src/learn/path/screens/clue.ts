import { type Clue, clueInPlaceOf, hintFor, sightOf } from "../../../content/clue";
import { hearingOf } from "../../../sound/speech";
import type { Question, Session } from "../study-state";
import { hasGloss, itemOf } from "./item";

const CLUES = { clear: sightOf, rough: hintFor, none: clueInPlaceOf };

/** What stands beside a call that is to be heard. Its picture always does. */
export function clueOf({ boards, extra }: Session, { symbol, board }: Question): Clue {
  const item = itemOf(symbol, extra);
  const hearing = hearingOf(item.words);
  const cues = (boards[board] ?? []).map((cell) => itemOf(cell, extra));
  const clue = CLUES[hearing](item.cue, { cues: cues.map((one) => [one.symbol, one.cue]) });
  const needsWords = !clue.picture && hearing !== "clear";
  return needsWords || (clue.picture && hasGloss(item)) ? clue : { ...clue, meant: undefined };
}
