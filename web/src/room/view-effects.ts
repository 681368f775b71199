/** Everything that happens because the view changed, other than drawing it. */

import { effect, untracked } from "@preact/signals";
import type { View } from "../base/protocol";
import { isUnsent } from "../client/session";
import { hasCompany, isMyTurn, ownBoard, winCount } from "../client/view";
import { feedback } from "../sound/feedback";
import { say } from "../sound/speech";
import { isUnlocked } from "../sound/unlock";
import { moveWhenKept } from "../stores/offline/follow-room";
import { learnFrom } from "../stores/progress/in-rooms";
import { bringRecording } from "../stores/recordings/follow-room";
import { countGame } from "../stores/statistics";
import { onDemand } from "../ui/lazy";
import { isOnShow } from "./big-screen/presenting";
import { expectedBoards, expectedView, resendMarks } from "./board/moves";
import { logChanges } from "./chat/log";
import { holdTimerForSound } from "./game/hold";
import type { Skin } from "./skin";
import type { Variants } from "./variants";

const picturesFollower = onDemand(() => import("../stores/pictures/follow-room"));

/** Returns a function that stops it. */
export function followView(variants: Variants): () => void {
  let before: View | null = null;
  // Apart, because it also follows the taps that haven't been sent yet.
  const stopLearning = effect(() => {
    const now = expectedView.value;
    const boards = now && expectedBoards(now);
    if (boards) untracked(() => learnFrom(now, boards));
  });
  const stopPictures = effect(() => {
    const now = expectedView.value;
    const follow = now?.deck === "words" && picturesFollower();
    const isChanging = isUnsent("room:settings");
    if (now && typeof follow === "function") untracked(() => follow(now, isChanging));
  });
  const stopMoving = moveWhenKept();
  const stopBringing = bringRecording();
  const stopHolding = holdTimerForSound();
  const stop = effect(() => {
    const now = expectedView.value;
    const skin = now && variants[now.settings.variant].skin();
    if (now?.code !== before?.code) before = null;
    if (!now || !skin || skin === "failed") return;
    untracked(() => {
      // The big screen times its own sounds to its scenes.
      if (!isOnShow(now)) {
        speak(skin, now, before);
        if (before) giveFeedback(now, before);
      }
      logChanges(now, before);
      countGame(now);
      if (!before) resendMarks(now);
    });
    before = now;
  });
  return () => {
    stopLearning();
    stopPictures();
    stopMoving();
    stopBringing();
    stopHolding();
    stop();
  };
}

/** Only the latest call is said: those that were missed are not caught up on. */
function speak(skin: Skin, now: View, before: View | null): void {
  if (!now.you.speaks || !isUnlocked.value) return;
  const phrases = skin.voice.announcement(now, before);
  if (phrases.length) say({ language: now.language, phrases });
}

function giveFeedback(now: View, before: View): void {
  const result = before.phase === "selecting" && ownBoard(now)?.result;
  const lastSaid = now.chat.at(-1);
  if (winCount(now) > winCount(before)) feedback("win");
  else if (result === "right" || result === "wrong") feedback(result);
  else if (now.callerId !== before.callerId && isMyTurn(now) && hasCompany(now)) feedback("turn");
  else if (lastSaid?.id !== before.chat.at(-1)?.id && lastSaid?.playerId !== now.you.id)
    feedback("message");
}
