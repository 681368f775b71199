/** Keeps the automatic caller waiting while this device is still saying a call, or can't yet. */
import { computed, effect, untracked } from "@preact/signals";
import type { View } from "../../base/protocol";
import { isOnline, send, view } from "../../client/session";
import { can, hasCompany } from "../../client/view";
import { isSpeaking } from "../../sound/speech";
import { isUnlocked } from "../../sound/unlock";

/** A hold runs out by itself, so what is left of the last one is the pause after the words. */
const SECONDS = { speaking: 1, locked: 4 };
const RENEWALS_PER_HOLD = 3;

const isTimed = ({ settings, phase, paused }: View) =>
  settings.calling === "auto" && !paused && phase !== "lobby" && phase !== "over";

const reason = computed(() => {
  const now = view.value;
  if (!now || !isOnline.value || !isTimed(now)) return null;
  const { screen, speaks } = now.you;
  if (!screen && !can(now, "pause")) return null;
  if (isSpeaking.value) return "speaking";
  // A TV that nobody can tap must not stop a game that people hear on their own devices.
  const isNeeded = screen ? now.settings.sound === "screen" : speaks;
  return isNeeded && !isUnlocked.value ? "locked" : null;
});

/** Returns a function that stops it. */
export function holdTimerForSound(): () => void {
  return effect(() => {
    const why = reason.value;
    if (!why) return;
    function hold(seconds: number) {
      // Nor must a phone in the host's pocket.
      const isPutAway = why === "locked" && document.hidden && view.value && hasCompany(view.value);
      if (!isPutAway)
        send("game:hold", { seconds, ...(why === "locked" && { forTap: true }) }, "hold", true);
    }
    untracked(() => hold(SECONDS[why]));
    const timer = setInterval(hold, (1000 * SECONDS[why]) / RENEWALS_PER_HOLD, SECONDS[why]);
    return () => clearInterval(timer);
  });
}
