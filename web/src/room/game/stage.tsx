import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { LAST_LOOK_SECONDS, STUDY_SECONDS, type View } from "../../base/protocol";
import { send } from "../../client/session";
import { can, hasCompany, isMyTurn, ownBoard, type ViewProps } from "../../client/view";
import { Animal } from "../../content/animal";
import { CantHear } from "../../sound/cant-hear";
import { ReplayButton } from "../../sound/replay-button";
import { useSecondsLeft } from "../../ui/seconds-left";
import { Result } from "../board/boards";
import { PlayerName } from "../players/player-name";
import { useSkin } from "../skin";
import { homework, useTeaching } from "../teaching";
import { OneAway, useOneAway } from "./one-away";
import { isOneTap } from "./one-tap";
import { rich, t } from "./strings";
import { waitingNews } from "./waiting";

type Props = ViewProps & {
  hasWon?: boolean;
  isEnding?: boolean;
  /** News that takes the place of the banner's text. */
  inBanner?: ComponentChildren;
  /** News that takes the place of the call. */
  inCall?: ComponentChildren;
};

/** Whose turn it is, and the call. */
export function Stage({ view, hasWon, isEnding, inBanner, inCall }: Props) {
  const { stage, voice } = useSkin();
  const { Call, BelowCall } = stage;
  const board = ownBoard(view);
  const hasCall = view.phase === "selecting" ? !voice.isSilent?.(view) : view.called.length > 0;
  const leads = can(view, "manage") || isMyTurn(view);
  const isOwnCall = useIsOwnCall(view);
  const replayOnScreen = () => {
    if (leads && view.settings.sound === "screen") send("game:replay", { turn: view.turn });
  };
  return (
    <section class={`stage card ${stage.className?.(view) ?? ""}`}>
      <Banner view={view} hasWon={hasWon} isEnding={isEnding}>
        {inBanner}
      </Banner>
      {inCall || (
        <>
          <div class="call">
            <div class="call-display" aria-live="polite" aria-atomic="true">
              <Call view={view}>{board && <Result board={board} />}</Call>
            </div>
            {hasCall && (
              <div class={board?.result ? "call-tools with-result" : "call-tools"}>
                <span class="contents" onClickCapture={replayOnScreen}>
                  <ReplayButton words={voice.words(view)} />
                </span>
                {!isOwnCall && (
                  <CantHear words={voice.words(view)} isShown={view.phase !== "selecting"} />
                )}
              </div>
            )}
          </div>
          {BelowCall && <BelowCall view={view} />}
        </>
      )}
    </section>
  );
}

/** Whether the viewer made the latest call, for others or by picking it. It outlasts the reveal. */
function useIsOwnCall(view: View): boolean {
  const turn = useRef(-1);
  const callsForOthers = isMyTurn(view) && hasCompany(view);
  if (view.phase === "selecting" && (callsForOthers || view.you.pending)) turn.current = view.turn;
  return turn.current === view.turn || (callsForOthers && view.settings.calling === "host");
}

type BannerProps = ViewProps & {
  hasWon?: boolean;
  isEnding?: boolean;
  children: ComponentChildren;
};

function Banner({ view, hasWon, isEnding, children }: BannerProps) {
  const { callerId, phase, paused, settings, you } = view;
  const isMine = !isEnding && isMyTurn(view) && you.boards.every((b) => b.playerId === you.id);
  const isStopped = phase === "over" || paused || view.waitingFor || view.verse;
  const counts = settings.calling === "auto" && !isStopped;
  const seconds = phase === "revealing" ? STUDY_SECONDS : settings.interval;
  const waiting = waitingNews(view);
  const caller = callerId && !isOneTap(view) && !isEnding ? view.players[callerId] : undefined;
  // Once the call is made, it is everybody's turn.
  const allAnswer = phase === "selecting" && view.friends && you.boards.length > 0;
  const oneAway = useOneAway(view);
  // In a lesson, a pupil's mind should be on the call.
  const isTaught = Boolean(useTeaching());
  function text() {
    if (phase === "over") return t("game.over");
    if (isEnding && !isOneTap(view)) return t("ending.won");
    if (waiting) return waiting;
    if (paused && !callerId && !can(view, "pause"))
      return rich("waiting.pausedBy", { name: <PlayerName view={view} id={view.hostId} /> });
    const count = view.winners.length && homework.value?.stillToAsk(view);
    if (count) return t("oneTap.toGo", { count });
    if (isOneTap(view)) {
      if (phase === "selecting" || !view.called.length) return t("oneTap.banner");
      return t(hasWon || ownBoard(view)?.result === "right" ? "oneTap.found" : "oneTap.look");
    }
    if (!callerId) return t(paused ? "game.paused" : `settings.calling.${settings.calling}`);
    if (allAnswer) return t("oneTap.banner");
    return isMine
      ? t("game.yourTurn")
      : rich("game.turnOf", { name: <PlayerName view={view} id={callerId} /> });
  }
  return (
    <div class={`banner${isMine ? " mine" : ""}`} data-colour={caller?.colour}>
      {children || (
        <>
          <h2 aria-live="polite">
            {!waiting && !allAnswer && <Animal of={caller} />}
            {text()}
          </h2>
          {oneAway.length > 0 && !isTaught && <OneAway view={view} ids={oneAway} />}
        </>
      )}
      {counts && <Countdown key={`${view.turn} ${phase} ${seconds}`} seconds={seconds} />}
      {isAllIn(view) && <span class="last-look" style={{ "--seconds": `${LAST_LOOK_SECONDS}s` }} />}
    </div>
  );
}

const isAllIn = ({ friends, players, settings, phase }: View) =>
  settings.autoReveal &&
  phase === "selecting" &&
  Object.keys(players).every((id) => friends?.answered.includes(id));

function Countdown({ seconds }: { seconds: number }) {
  const left = useSecondsLeft(seconds);
  return (
    <span class="countdown" role="timer" style={{ "--seconds": `${seconds}s` }}>
      {left}
    </span>
  );
}
