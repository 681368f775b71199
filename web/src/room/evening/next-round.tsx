/** From one round to the next. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { View } from "../../base/protocol";
import { changeSettings, send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Name } from "../../ui/text";
import { offerReport } from "../report-offer";
import { rich, t } from "../strings";
import { isUnwon, prizeOf } from "./rounds";

const isAsking = signal(false);

/** A prize that nobody won is kept for the next game, unless the host gives it up. */
export function toLobby(view: View, again = isUnwon(view)): void {
  if (can(view, "end")) send("game:end", {});
  if (view.phase !== "lobby") send("game:rematch", { again });
}

/** Back to the lobby, or straight into the next game on a shared screen, among friends or with a `focus`. */
export function playAgain(view: View, focus?: string[], again?: boolean): void {
  const startsAtOnce = focus || view.settings.sameScreen || view.friends;
  function go() {
    toLobby(view, again);
    if (focus) changeSettings({ focus });
    if (startsAtOnce) send("game:start", {});
  }
  if (startsAtOnce) offerReport(view, go);
  else go();
}

/** A shared screen has no lobby to wait in. */
export function startAnew(view: View): void {
  toLobby(view);
  send("rounds:clear", {});
  if (view.settings.sameScreen) send("game:start", {});
}

/** The last prize ends the evening, whose winners then stay on the screen. */
export function nextRound(view: View): [label: string, go: () => void] {
  const left = view.settings.prizes.length - view.round;
  if (left === 0 && can(view, "end")) return [t("evening.finish"), () => send("game:end", {})];
  function go() {
    if (isUnwon(view)) isAsking.value = true;
    else playAgain(view);
  }
  return [t(left > 0 ? "evening.next" : "win.playAgain"), go];
}

/** Goes wherever `nextRound` is offered. */
export function UnwonQuestion({ view }: ViewProps) {
  const close = () => {
    isAsking.value = false;
  };
  const isOpen = isAsking.value && isUnwon(view);
  // A late claim answers the question.
  useEffect(() => (isOpen ? close : undefined), [isOpen]);
  if (!isOpen) return null;
  const answer = (again: boolean) => () => {
    close();
    playAgain(view, undefined, again);
  };
  return (
    <Dialog title={t("evening.unwon", { round: view.round })} onClose={close}>
      <p>{rich("evening.unwonAsk", { prize: <Name>{prizeOf(view)}</Name> })}</p>
      <Button look="primary" autofocus onClick={answer(true)}>
        {t("evening.again")}
      </Button>
      <Button onClick={answer(false)}>{t("evening.moveOn")}</Button>
    </Dialog>
  );
}
