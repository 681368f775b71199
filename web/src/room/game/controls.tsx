import { prefer, preferences } from "../../base/preferences";
import { changeSettings, isUnsent, send } from "../../client/session";
import { can, ownBoard, type ViewProps } from "../../client/view";
import { notePick } from "../../stores/progress/in-rooms";
import { Button } from "../../ui/button";
import { useCooling } from "../../ui/cooling";
import { DOUBLE_TAP_MS } from "../../ui/touch";
import { PassButton } from "../board/boards";
import { expectedBoards } from "../board/moves";
import { TakeSeat } from "../notices";
import { CheckButton } from "../paper/check-button";
import { PaceSlider } from "../preferences/pace-slider";
import { useSkin } from "../skin";
import { t } from "../strings";
import { callByHand, callsForSelf } from "./one-tap";

/** `isQuiet` where an ending, or a prize that is won, has the obvious action. */
type Props = ViewProps & { isQuiet?: boolean };

export function Controls({ view, isQuiet }: Props) {
  const { BoardTools, CallTools } = useSkin();
  const passing = ownBoard(view) && can(view, "pass") && expectedBoards(view)[0];
  const leads = can(view, "call") || can(view, "reveal");
  const tools = BoardTools && can(view, "mark") && <BoardTools view={view} />;
  if (view.phase === "over") return null;
  return (
    <div class="controls">
      {tools}
      {passing && <PassButton view={view} board={passing} index={0} />}
      {view.you.boards.length > 0 && <CheckButton view={view} />}
      {CallTools && <CallTools view={view} />}
      {leads && <CallerControls view={view} isQuiet={isQuiet} />}
      {can(view, "pause") && <AutoControls view={view} isQuiet={isQuiet || leads} />}
      {!view.you.id && <TakeSeat view={view} />}
      {!(passing || leads || tools || can(view, "pause")) && view.you.id && (
        <p class="waiting">
          {t(view.phase === "selecting" ? "game.waitingForAnswers" : "game.waitingForCall")}
        </p>
      )}
    </div>
  );
}

function CallerControls({ view, isQuiet }: Props) {
  // Call and Reveal take each other's place, so a double tap would otherwise press both.
  const [cooling, cool] = useCooling(DOUBLE_TAP_MS);
  const { turn, you, settings } = view;
  const { Calling } = useSkin();
  const calls = can(view, "call");
  const busy = cooling || isUnsent("game:call", "game:reveal");

  function step(symbol?: string) {
    cool();
    if (calls) notePick(view, symbol);
    send(calls ? "game:call" : "game:reveal", { turn, symbol });
  }

  const automate = () => changeSettings({ calling: "auto", interval: preferences.value.interval });

  return (
    <>
      {calls && settings.calling === "host" && !callsForSelf(view) && (
        <Button icon="play" label={t("auto.start")} onClick={automate} />
      )}
      {calls && callsForSelf(view) && (
        <Button icon="play" label={t("oneTap.resume")} onClick={() => callByHand(false)} />
      )}
      {calls && <Calling view={view} onCall={step} />}
      {/* One element for both, so that the keyboard's focus stays on it. */}
      <Button
        key="step"
        look={isQuiet || (!calls && settings.autoReveal && view.friends) ? "plain" : "primary"}
        icon={calls ? "dice" : undefined}
        data-testid={calls ? "draw" : "reveal"}
        aria-keyshortcuts="N"
        aria-disabled={busy}
        onClick={() => busy || step()}
      >
        <span>
          {t(calls ? "game.draw" : view.verse ? "game.ball" : "game.reveal")}
          {you.answered && you.answered[1] > 0 && (
            <small>{t("game.answered", { count: you.answered[0], total: you.answered[1] })}</small>
          )}
        </span>
      </Button>
    </>
  );
}

function AutoControls({ view: { paused, settings }, isQuiet }: Props) {
  function setPace(interval: number) {
    prefer({ interval });
    changeSettings({ interval });
  }
  return (
    <div class="auto-controls">
      <Button
        icon="dice"
        label={t("auto.stop")}
        onClick={() => changeSettings({ calling: "host" })}
      />
      <PaceSlider value={settings.interval} onChange={setPace} />
      <Button
        look={isQuiet ? "plain" : "primary"}
        icon={paused ? "play" : "pause"}
        aria-keyshortcuts="N"
        onClick={() => send("game:pause", { paused: !paused })}
      >
        <span>{t(paused ? "auto.resume" : "auto.pause")}</span>
      </Button>
    </div>
  );
}
