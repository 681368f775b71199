import { useEffect } from "preact/hooks";
import { preferences } from "./preferences";

/** Keeps the screen on. Hiding the page releases the lock, so it is taken again on return. */
export function useWakeLock(isPlaying = true): void {
  const wanted = isPlaying && preferences.value.stayAwake;
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
