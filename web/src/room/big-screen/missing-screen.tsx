import { useEffect, useState } from "preact/hooks";
import type { View } from "../../base/protocol";
import type { ViewProps } from "../../client/view";
import { t } from "../strings";
import { isOnShow } from "./presenting";

/** A screen reports anew for each game, and after a reload. */
const PATIENCE_MS = 3000;

/** Whether this is the host of a room whose sound comes from a big screen that isn't there. */
export const lacksScreen = (view: View) =>
  Boolean(view.you.screenKey) &&
  view.settings.sound === "screen" &&
  !view.onScreen &&
  !isOnShow(view);

/** Tells the host why a game has gone silent. */
export function MissingScreen({ view }: ViewProps) {
  const isMissing = lacksScreen(view) && view.phase !== "over";
  const [hasWaited, setWaited] = useState(false);
  useEffect(() => {
    setWaited(false);
    if (!isMissing) return;
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isMissing]);
  return isMissing && hasWaited ? <p class="note">{t("screen.needed")}</p> : null;
}
