import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../base/protocol";
import { send } from "../../client/session";
import {
  back,
  begin,
  dueAt,
  follow,
  forward,
  isInterlude,
  PODIUM_PLACES,
  type Programme,
} from "./programme";

/** How long the automatic caller waits. Before a win's scene, that includes the reveal. */
const HOLD_SECONDS = { interlude: 10, beforeWin: 8, win: 5 };

export type Running = Programme & { forward(): void; back(): void };

export function useProgramme(view: View, reveals: boolean): Running {
  const latest = useRef<Programme | null>(null);
  const [, redraw] = useState<Programme>();
  const was = latest.current ?? begin(view, reveals, Date.now());
  const programme = was.view === view ? was : follow(was, view, reveals, Date.now());
  latest.current = programme;

  const step = (change: typeof forward) => () => {
    latest.current = change(latest.current ?? programme, Date.now());
    redraw(latest.current);
  };

  const due = dueAt(programme);
  useEffect(() => {
    if (due === null) return;
    const timer = setTimeout(step(forward), due - Date.now());
    return () => clearTimeout(timer);
  }, [due, programme.scene]);

  const { scene, news, hasCheckNext } = programme;
  const place = news.at(-1)?.place ?? 0;
  useEffect(() => {
    if (view.settings.calling !== "auto" || view.phase === "over") return;
    const isLong = hasCheckNext || isInterlude(scene);
    const why = isLong ? "interlude" : scene === "win" ? "win" : "beforeWin";
    // Only for the podium's places: later in a large game, nearly every call brings a win.
    if (why === "interlude" || (place > 0 && place <= PODIUM_PLACES))
      send("game:hold", { seconds: HOLD_SECONDS[why] }, "hold for a scene", true);
  }, [scene, place, view.check?.id]);

  return { ...programme, forward: step(forward), back: step(back) };
}
