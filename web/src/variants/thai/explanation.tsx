import { useEffect, useRef } from "preact/hooks";
import { send } from "../../client/session";
import { can, latestCall, type ViewProps } from "../../client/view";
import { ReadingStrip } from "../../content/reading/reading-strip";
import { spellAloud } from "../../content/reading/spell";
import { isUnlocked } from "../../sound/unlock";
import { hasReadings, isReveal, spellsReveal } from "./task";

const SECONDS_A_STEP = 1.1;

/** How the revealed word is read. */
export function Explanation({ view }: ViewProps) {
  useSpellingAtReveal({ view });
  const word = latestCall(view);
  if (!word || view.phase === "selecting" || !hasReadings(view)) return null;
  return <ReadingStrip key={word} reading={view.reading} />;
}

export function useSpellingAtReveal({ view }: ViewProps): void {
  const { phase, reading, you } = view;
  const before = useRef(view);
  useEffect(() => {
    const isNew = isReveal(view, before.current);
    before.current = view;
    if (!isNew || !reading || !spellsReveal(view)) return;
    if (you.speaks && isUnlocked.peek()) spellAloud(reading);
    // Or the automatic caller's next call would cut the spelling short.
    if (phase === "revealing" && can(view, "pause"))
      send("game:hold", { seconds: Math.ceil(reading.steps.length * SECONDS_A_STEP) });
  }, [view]);
}
