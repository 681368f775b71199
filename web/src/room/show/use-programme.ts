import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../base/protocol";
import { send } from "../../client/session";
import { back, begin, dueAt, follow, forward, type Programme } from "./programme";

/** Time for the reveal, and then for the winner's name. */
const WIN_HOLD_SECONDS = 8;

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

  // Only for the podium's places: later in a large game, nearly every call brings a win.
  const place = programme.news.at(-1)?.place ?? 0;
  useEffect(() => {
    const isTimed = view.settings.calling === "auto" && view.phase !== "over";
    if (isTimed && place > 0 && place <= 3)
      send("game:hold", { seconds: WIN_HOLD_SECONDS }, "hold for a win", true);
  }, [place]);

  return { ...programme, forward: step(forward), back: step(back) };
}
