import { useEffect, useRef } from "preact/hooks";
import { can, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { EveningButton } from "../evening/evening-button";
import { EveningLine } from "../evening/line";
import { isEvening, prizeOf } from "../evening/rounds";
import { TieButton } from "../evening/tie-button";
import { Extras } from "../extras";
import { CheckButton } from "../paper/check-button";
import { PlayerName } from "../players/player-name";
import { useSkin } from "../skin";
import { useTeaching } from "../teaching";
import { AskButton, Askers, mayAsk } from "./again";
import { celebrated, isSecondPlaceOpen } from "./ending-due";
import { Practise } from "./practise";
import { Standings } from "./standings";
import { rich, t } from "./strings";
import { PlayAgain, resumeAfterWin, WinNews } from "./win";
import "./ending.css";

type Props = ViewProps & {
  /** It lies over the boards, where there is no room beside them. */
  covers: boolean;
  onClose(): void;
};

/** The winner, the standings and what to practise, above one obvious way on. */
export function Ending({ view, covers, onClose }: Props) {
  const isOver = view.phase === "over";
  const winners = celebrated(view);
  const isLesson = Boolean(useTeaching() && view.you.id);
  const hasSay = can(view, "manage") || mayAsk(view);
  const skin = useSkin();
  const root = useRef<HTMLDivElement>(null);
  // Whatever had the focus is now out of reach.
  useEffect(() => (covers ? root.current?.focus() : undefined), []);
  function playOn() {
    resumeAfterWin(view);
    onClose();
  }
  return (
    <div
      ref={root}
      class={`ending${covers ? " covers" : ""}${winners.length ? "" : " unwon"}`}
      tabIndex={-1}
      data-testid="ending"
    >
      <WinNews view={view} winners={winners} />
      <div class="ending-notes" tabIndex={covers ? 0 : undefined}>
        {covers && <EveningLine view={view} />}
        <Standings view={view} besides={winners.length} />
        {isLesson && <Practise view={view} />}
      </div>
      <section class="win">
        <Askers view={view} />
        {can(view, "manage") && <PlayAgain view={view} isLoud isAtEnding />}
        {mayAsk(view) && <AskButton view={view} isLoud />}
        {isOver && !hasSay && (
          <p>{rich("win.waiting", { name: <PlayerName view={view} id={view.hostId} /> })}</p>
        )}
        {!isOver && !hasSay && <Button onClick={playOn}>{t("win.playOn")}</Button>}
        <div class="ending-more">
          {!isOver && hasSay && (
            <Button look="quiet" data-testid="play-on" onClick={playOn}>
              {t(isSecondPlaceOpen(view) ? "ending.forSecond" : "win.playOn")}
            </Button>
          )}
          {isOver && covers && <Button onClick={onClose}>{t("ending.seeBoard")}</Button>}
          {prizeOf(view) && <TieButton view={view} />}
          {(isOver || view.you.boards.length > 0) && <CheckButton view={view} isWide />}
          {!isOver && isLesson && <skin.Extras view={view} />}
          {isOver && (isEvening(view) ? <EveningButton view={view} /> : <Extras view={view} />)}
        </div>
      </section>
    </div>
  );
}
