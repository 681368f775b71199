import { useEffect } from "preact/hooks";
import { preferences } from "./preferences";

/** Plain HTTP has no wake lock, and nor has iOS before 16.4. */
export const canStayAwake = () => "wakeLock" in navigator;

let isWanted = false;
let wasGranted = false;
let lock: WakeLockSentinel | "asked" | undefined;

async function hold(): Promise<void> {
  if (lock || document.hidden || !preferences.peek().stayAwake) return;
  lock = "asked";
  const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
  lock = granted;
  if (!granted) return;
  wasGranted = true;
  granted.onrelease = () => {
    if (lock === granted) lock = undefined;
  };
  if (!isWanted) letGo();
}

function letGo(): void {
  if (typeof lock !== "object") return;
  lock.release();
  lock = undefined;
}

/**
 * WebKit grants a page its first lock only just after a tap, and later ones freely. So the first
 * tap asks even outside a room, and in one, any tap takes back a lock that was lost.
 */
export function askForWakeLockOnGesture(): void {
  for (const gesture of ["click", "keydown"])
    addEventListener(gesture, () => (isWanted || !wasGranted) && hold(), { capture: true });
  // Hiding the page releases the lock.
  document.addEventListener("visibilitychange", () => isWanted && hold());
}

/** Keeps the screen on. */
export function useWakeLock(): void {
  const { stayAwake } = preferences.value;
  useEffect(() => {
    isWanted = stayAwake;
    hold();
    return () => {
      isWanted = false;
      letGo();
    };
  }, [stayAwake]);
}
