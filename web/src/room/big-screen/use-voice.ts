import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../base/protocol";
import { type Phrase, say, stopSaying } from "../../sound/speech";
import { isUnlocked } from "../../sound/unlock";
import { useSkin } from "../skin";
import type { ShowParts } from "./parts";

/** Says each call, after its lead-in. What comes meanwhile, such as a win, follows the call. */
export function useVoice(view: View, leadIn: ShowParts["leadIn"]): void {
  const { voice } = useSkin();
  const seen = useRef<View | null>(null);
  const waiting = useRef<{ phrases: Phrase[]; timer: ReturnType<typeof setTimeout> } | null>(null);

  function forget() {
    clearTimeout(waiting.current?.timer);
    waiting.current = null;
  }

  useLayoutEffect(() => forget, []);
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = view;
    if (!isUnlocked.peek()) return;
    const added = before ? view.called.length - before.called.length : 0;
    if (added) forget();
    const isReplay = before && view.replays > before.replays;
    const phrases = isReplay ? voice.words(view)?.phrases : voice.announcement(view, before);
    if (!phrases?.length) return;
    if (waiting.current) return void waiting.current.phrases.push(...phrases);
    const speak = () => {
      forget();
      say({ language: view.language, phrases });
    };
    const seconds = added > 0 && leadIn?.(view);
    if (!seconds) return speak();
    stopSaying();
    waiting.current = { phrases, timer: setTimeout(speak, 1000 * seconds) };
  }, [view]);
}
