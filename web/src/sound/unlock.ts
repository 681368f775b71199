import { signal } from "@preact/signals";
import { audioContext } from "./audio";
import { unlockSpeech } from "./device-voice";
import { stopClip } from "./player";

/** Phones stay silent until the page has made a sound inside a tap. */
export const isUnlocked = signal(false);

export function unlockOnGesture(): void {
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlock, { capture: true });
}

function unlock(): void {
  audioContext();
  if (isUnlocked.value) return;
  unlockSpeech();
  stopClip();
  // Later, so that the "Tap for sound" button is still there to receive this tap.
  setTimeout(() => {
    isUnlocked.value = true;
  });
}
