import type { ComponentChildren } from "preact";
import { can, latestCall, type ViewProps } from "../../client/view";
import { Answer } from "./answer";
import { Prompt, Question } from "./question";
import { Comparison, mistakesOf } from "./review";
import { t } from "./strings";
import { isCalledAloud, nounOf } from "./task";
import "./call-display.css";

/** `children` is the viewer's result, shown with the revealed call. */
export function CallDisplay({ view, children }: ViewProps & { children?: ComponentChildren }) {
  const { pending, cue } = view.you;
  const revealed = latestCall(view);
  if (pending) {
    return (
      <Answer symbol={pending}>
        <small class="aside">{t(cue?.needsMeaning ? "game.sayMeaning" : "game.onlyYouSee")}</small>
      </Answer>
    );
  }
  if (view.phase === "selecting") return <Question view={view} />;
  if (!revealed) {
    const ready = isCalledAloud(view) ? "game.getReady" : "game.getReadyToLook";
    return (
      <Prompt face="" text={t(can(view, "call") ? `game.firstCall.${nounOf(view)}` : ready)} />
    );
  }
  if (!mistakesOf(view).size) {
    const below = view.reading?.syllables.map(({ roman }) => roman) ?? [];
    return (
      <Answer symbol={revealed} romanBelow={below.length > 1 ? below.join("-") : undefined}>
        {children}
      </Answer>
    );
  }
  return (
    <>
      <span class="unseen">{children}</span>
      <Comparison view={view} right={revealed} />
    </>
  );
}
