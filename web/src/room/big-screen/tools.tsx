/** The buttons in the corner: a big screen's few, and all that a presenter needs. */
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../base/protocol";
import { isOnline, isUnsent, send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { ReplayButton } from "../../sound/replay-button";
import { Button } from "../../ui/button";
import { useCooling } from "../../ui/cooling";
import { Confirm } from "../../ui/dialog";
import { Opener } from "../../ui/opener";
import { DOUBLE_TAP_MS } from "../../ui/touch";
import { nextRound, UnwonQuestion } from "../evening/next-round";
import { prizeOf } from "../evening/rounds";
import { LastClaims, mayDrawLots, TieButton } from "../evening/tie-button";
import { useShortcuts } from "../game/shortcuts";
import { Menu } from "../menu";
import { CheckButton } from "../paper/check-button";
import { offerReport } from "../report-offer";
import { useSkin } from "../skin";
import { stepOf } from "./clicker";
import { present } from "./presenting";
import { sceneAfter } from "./programme";
import { t } from "./strings";
import type { Running } from "./use-programme";
import { tellShowing } from "./use-showing";

/** A press that was meant for the next number must not end the round that has just been won. */
const AFTER_WIN_MS = 2000;

export function Replay({ view }: ViewProps) {
  const { words, isSilent } = useSkin().voice;
  const hasCall = view.phase === "selecting" ? !isSilent?.(view) : view.called.length > 0;
  return hasCall && view.phase !== "over" ? <ReplayButton words={words(view)} /> : null;
}

/** An iPhone has no full screen, and so no button. */
export function FullScreen() {
  useShortcuts();
  if (!document.fullscreenEnabled) return null;
  const toggle = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return (
    <Button icon="expand" label={t("show.fullScreen")} aria-keyshortcuts="F" onClick={toggle} />
  );
}

type Step = { label: string; testId?: string; take(): unknown };

function nextStep(view: View, programme: Running): Step | undefined {
  const { turn } = view;
  if (sceneAfter(programme)) return { label: t("oneTap.next"), take: programme.forward };
  if (can(view, "start"))
    return { label: t("lobby.start"), take: () => offerReport(view, () => send("game:start", {})) };
  if (can(view, "reveal")) {
    const label = t(view.verse ? "game.ball" : "game.reveal");
    return { label, testId: "reveal", take: () => send("game:reveal", { turn }) };
  }
  return isPrizeWon(view, programme) || view.phase === "over" ? roundStep(view) : playStep(view);
}

export const isPrizeWon = (view: View, { news }: Running) =>
  Boolean(prizeOf(view)) && news.length > 0;

function roundStep(view: View): Step | undefined {
  const [label, take] = nextRound(view);
  return can(view, "manage") ? { label, take } : undefined;
}

function playStep(view: View): Step | undefined {
  const { turn, paused } = view;
  if (can(view, "call"))
    return { label: t("game.draw"), testId: "draw", take: () => send("game:call", { turn }) };
  if (can(view, "pause")) {
    const label = t(paused ? "auto.resume" : "auto.pause");
    return { label, take: () => send("game:pause", { paused: !paused }) };
  }
}

type Props = ViewProps & { programme: Running; children: ComponentChildren };

/** `view` is the host's own. */
export function PresenterTools({ view, programme, children }: Props) {
  const [isCooling, cool] = useCooling(DOUBLE_TAP_MS);
  const tools = useRef<HTMLDivElement>(null);
  const [isSettling, settle] = useCooling(AFTER_WIN_MS);
  const [asksForClaims, setAsking] = useState(false);
  const isAtPrize = isPrizeWon(view, programme) && !sceneAfter(programme);
  useLayoutEffect(() => (isAtPrize ? settle() : undefined), [isAtPrize]);
  const onward = nextStep(view, programme);
  // Once the round is left, its lots can't be drawn, so they come first.
  const isTie = isAtPrize && mayDrawLots(view);
  const step: Step | undefined = isTie
    ? { label: t("evening.breakTie"), take: () => setAsking(true) }
    : onward;
  const playOn = isPrizeWon(view, programme) ? playStep(view) : undefined;
  const showsWinners = ["win", "end"].includes(programme.scene);
  // With no connection a press would happen later, out of the blue.
  const isBusy =
    isCooling ||
    (isAtPrize && isSettling) ||
    !isOnline.value ||
    isUnsent("game:start", "game:call", "game:reveal", "game:pause", "game:rematch");

  function take(chosen: Step | undefined) {
    if (isBusy || !chosen) return;
    cool();
    chosen.take();
  }
  const goOn = () => take(step);
  function goBack() {
    if (sceneAfter(programme, -1)) programme.back();
    else tools.current?.querySelector<HTMLElement>("[data-testid=replay]")?.click();
  }
  useClicker(goOn, goBack);

  function leave() {
    if (document.fullscreenElement) document.exitFullscreen();
    present("");
    tellShowing(view, false);
  }
  return (
    <div ref={tools} class="contents">
      {children}
      {showsWinners ? (
        <CheckButton view={view} isWide class="button show-worded" />
      ) : (
        <CheckButton view={view} />
      )}
      {showsWinners && !isTie && <TieButton view={view} isCompact />}
      {asksForClaims && <LastClaims view={view} onClose={() => setAsking(false)} />}
      <UnwonQuestion view={view} />
      <Opener
        icon="menu"
        label={t("menu")}
        opens={(close) => <Menu view={view} onClose={close} />}
      />
      <Button icon="close" label={t("show.stop")} onClick={leave} />
      {playOn && isAtPrize && (
        <Button class="button show-worded" aria-disabled={isBusy} onClick={() => take(playOn)}>
          {t("win.playOn")}
        </Button>
      )}
      {isTie && (
        <Button class="button show-worded" aria-disabled={isBusy} onClick={() => take(onward)}>
          {t("show.share")}
        </Button>
      )}
      {!playOn && can(view, "end") && (view.winners.length > 0 || !step) && <EndGame />}
      {step && (
        <Button
          key="step"
          class="button show-next"
          data-testid={step.testId}
          aria-keyshortcuts="N"
          aria-disabled={isBusy}
          onClick={goOn}
        >
          {step.label}
          <span class="show-key" aria-hidden="true">
            {t("show.space")}
          </span>
        </Button>
      )}
    </div>
  );
}

function EndGame() {
  const answer: [string, () => void] = [t("room.end"), () => send("game:end", {})];
  return (
    <Opener
      class="button show-worded"
      opens={(close) => (
        <Confirm
          title={t("room.end")}
          question={t("room.endAsk")}
          answers={[answer]}
          onClose={close}
        />
      )}
    >
      {t("room.end")}
    </Opener>
  );
}

function useClicker(onward: () => void, back: () => void): void {
  const actions = useRef({ onward, back });
  actions.current = { onward, back };
  useEffect(() => {
    // Space presses a button that was reached with Tab, and not the one that was last clicked.
    let isTabbing = false;
    const point = () => {
      isTabbing = false;
    };
    function press(event: KeyboardEvent) {
      // A dialog gives the focus back to its button, which Space would then open again.
      if (document.querySelector("dialog[open]")) return point();
      const { key, repeat } = event;
      isTabbing ||= key === "Tab";
      const button = (event.target as Element).closest("button");
      if (key === " " && button && isTabbing) return;
      const step = stepOf(event);
      if (!step) return;
      event.preventDefault();
      if (key === " ") button?.blur();
      if (!repeat) actions.current[step > 0 ? "onward" : "back"]();
    }
    addEventListener("keydown", press);
    addEventListener("pointerdown", point);
    return () => {
      removeEventListener("keydown", press);
      removeEventListener("pointerdown", point);
    };
  }, []);
}
