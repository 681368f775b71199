import { useEffect, useState } from "preact/hooks";
import { STUDY_SECONDS } from "../base/protocol";
import { send } from "../client/session";
import { can, isMyTurn, ownBoard, type ViewProps } from "../client/view";
import { homeworkNow } from "../features/homework/attempts";
import { stillToAsk } from "../features/homework/length";
import { ReplayButton } from "../sound/replay-button";
import { Result } from "./boards";
import { isOneTap } from "./one-tap";
import { PlayerName } from "./player-name";
import { useSkin } from "./skin";
import { rich, t } from "./strings";

/** Whose turn it is, and the call. `compact` makes room for a win. */
export function Stage({ view, compact }: ViewProps & { compact?: boolean }) {
  const { CallDisplay, BelowCall, words, isSilent, stageClass } = useSkin();
  const board = ownBoard(view);
  const hasCall = view.phase === "selecting" ? !isSilent?.(view) : view.called.length > 0;
  const leads = can(view, "manage") || isMyTurn(view);
  const replayOnScreen = () => {
    if (leads && view.settings.sound === "screen") send("game:replay", { turn: view.turn });
  };
  return (
    <section class={`stage card ${stageClass?.(view) ?? ""}${compact ? " compact" : ""}`}>
      <Banner view={view} hasWon={compact} />
      <div class="call">
        <div class="call-display" aria-live="polite" aria-atomic="true">
          <CallDisplay view={view}>{board && <Result board={board} />}</CallDisplay>
        </div>
        {hasCall && (
          <span class="contents" onClickCapture={replayOnScreen}>
            <ReplayButton words={words(view)} />
          </span>
        )}
      </div>
      {BelowCall && <BelowCall view={view} />}
    </section>
  );
}

function Banner({ view, hasWon }: ViewProps & { hasWon?: boolean }) {
  const { callerId, phase, paused, settings, you } = view;
  const isMine = isMyTurn(view) && you.boards.every((b) => b.playerId === you.id);
  const counts = settings.calling === "auto" && phase !== "over" && !paused;
  const seconds = phase === "revealing" ? STUDY_SECONDS : settings.interval;
  function text() {
    if (phase === "over") return t("game.over");
    const count = homeworkNow.value && view.winners.length && stillToAsk(view);
    if (count) return t("oneTap.toGo", { count });
    if (isOneTap(view)) {
      if (phase === "selecting" || !view.called.length) return t("oneTap.banner");
      return t(hasWon || ownBoard(view)?.result === "right" ? "oneTap.found" : "oneTap.look");
    }
    if (!callerId) return t(paused ? "game.paused" : `settings.calling.${settings.calling}`);
    return isMine
      ? t("game.yourTurn")
      : rich("game.turnOf", { name: <PlayerName view={view} id={callerId} /> });
  }
  return (
    <div class={`banner${isMine ? " mine" : ""}`}>
      <h2 aria-live="polite">{text()}</h2>
      {counts && <Countdown key={`${view.turn} ${phase} ${seconds}`} seconds={seconds} />}
    </div>
  );
}

function Countdown({ seconds }: { seconds: number }) {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    const timer = setInterval(() => setLeft((was) => Math.max(0, was - 1)), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="countdown" role="timer" style={{ "--seconds": `${seconds}s` }}>
      {left}
    </span>
  );
}
