import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../base/protocol";
import { endingKey, isEndingDue } from "./ending-due";

/** Long enough to see the last answer, and the line light up on the board. */
const BEAT_MS = 1400;

/** `wins` is how many have arrived. An ending that was closed, or overtaken by a call, stays away. */
export function useEnding(view: View, wins: number) {
  const key = endingKey(view);
  const past = useRef({ shown: "", closed: "" }).current;
  const [, redraw] = useState({});
  const isDue = key !== past.closed && isEndingDue(view, key === past.shown);
  if (!isDue && key === past.shown) past.closed = key;
  if (key !== past.closed && key !== past.shown) past.closed = "";
  past.shown = isDue ? key : "";

  const moment = `${wins} ${view.phase === "over"}`;
  const [savoured, setSavoured] = useState(moment);
  useEffect(() => {
    const timer = setTimeout(() => setSavoured(moment), BEAT_MS);
    return () => clearTimeout(timer);
  }, [moment]);
  const wasReady = useRef(false);
  wasReady.current = isDue && (wasReady.current || savoured === moment);

  function close() {
    past.closed = key;
    redraw({});
  }
  return { isDue, isReady: wasReady.current, close };
}
