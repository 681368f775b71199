import { send } from "../../client/session";
import { can, knowsEveryBoard, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { classClue } from "./clues";
import { t } from "./strings";
import { isCalledAloud } from "./task";

/** Puts this call's clue on the screen that the class looks at. */
export function ClueButton({ view }: ViewProps) {
  const { cue } = view.you;
  if (!cue || !isCalledAloud(view) || !can(view, "manage")) return null;
  const show = () => send("game:clue", { turn: view.turn, helps: classClue(view, cue).isAnswer });
  return (
    <Button
      icon="eye"
      label={t("game.showClue")}
      aria-keyshortcuts="H"
      aria-pressed={view.clueShown}
      onClick={show}
    />
  );
}

/** Away from the big screen, and only where some players get no call on a device of their own. */
export function RemoteClueButton({ view }: ViewProps) {
  const { sound, hostPlays } = view.settings;
  const isShared =
    sound === "screen" || (!hostPlays && (sound === "caller" || !knowsEveryBoard(view)));
  return isShared ? <ClueButton view={view} /> : null;
}
