import { useEffect } from "preact/hooks";
import type { View } from "../../base/protocol";
import { route } from "../../base/router";
import { isOnline, send } from "../../client/session";

/** Tells the room whether its phones have a big screen to wait for. */
export function tellShowing({ you, settings }: View, showing: boolean): void {
  const key = you.screenKey ?? route.peek().argument;
  if (key && !settings.sameScreen) send("screen:show", { key, showing }, "showing", true);
}

/** The room forgets after each game, or when another screen stops, and is then told again. */
export function useShowing(view: View): void {
  const isUntold = isOnline.value && !view.onScreen;
  useEffect(() => {
    if (isUntold) tellShowing(view, true);
  }, [isUntold, view.phase]);
}
