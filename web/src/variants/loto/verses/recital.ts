/** Takes a verse line by line, two bars to each, and says it where calls are said. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_HOLD_SECONDS, VERSE_LINE_SECONDS, type View } from "../../../base/protocol";
import { send } from "../../../client/session";
import { can } from "../../../client/view";
import { bestVoicing, prepare, say } from "../../../sound/speech";
import { isUnlocked } from "../../../sound/unlock";

const BAR_MS = (1000 * VERSE_LINE_SECONDS) / 2;
/** Time enough to ask the room to wait for a voice that has not finished. */
const NOTICE_MS = 300;

const reached = signal({ verse: "", line: 0 });

const keyOf = ({ code, turn }: View) => `${code} ${turn}`;

/** The index of the line that the room has reached. */
export const lineReached = (view: View) =>
  reached.value.verse === keyOf(view) ? reached.value.line : 0;

export function useRecital(view: View, isHeardHere: boolean): void {
  const verse = view.verse && keyOf(view);
  const isFirstSight = useRef(true);
  useLayoutEffect(() => {
    const cameLate = isFirstSight.current;
    isFirstSight.current = false;
    if (!verse || !view.verse) return;
    const { lines, singerId } = view.verse;
    // After a reload there is no telling how far the room has got.
    if (cameLate) {
      reached.value = { verse, line: lines.length - 1 };
      return;
    }
    const stop = new AbortController();
    recite(view, lines, isHeardHere && !singerId && isUnlocked.peek(), stop.signal);
    return () => stop.abort();
  }, [verse]);
}

async function recite(view: View, lines: string[], aloud: boolean, stop: AbortSignal) {
  const until = (time: number) => new Promise((done) => setTimeout(done, time - performance.now()));
  if (aloud) prepare({ language: "vi", phrases: lines });
  let due = performance.now();
  for (const [line, text] of lines.entries()) {
    if (stop.aborted) return;
    reached.value = { verse: keyOf(view), line };
    // The robot knows no verse, and then it is only shown.
    let isSaying = aloud && Boolean(bestVoicing("vi", text));
    if (isSaying)
      say({ language: "vi", phrases: [text] }).then(() => {
        isSaying = false;
      });
    due += 2 * BAR_MS;
    await until(due - NOTICE_MS);
    while (isSaying && !stop.aborted) {
      due += BAR_MS;
      holdBall(view, due + 2 * BAR_MS * (lines.length - line - 1));
      await until(due - NOTICE_MS);
    }
    await until(due);
  }
}

function holdBall(view: View, time: number): void {
  const seconds = Math.min(MAX_HOLD_SECONDS, Math.ceil((time - performance.now()) / 1000));
  if (seconds > 0 && (view.you.screen || can(view, "manage") || can(view, "reveal")))
    send("game:hold", { seconds }, "hold for a verse", true);
}
