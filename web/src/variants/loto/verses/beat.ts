import { useEffect, useRef } from "preact/hooks";
import type { View } from "../../../base/protocol";
import { isOnline } from "../../../client/session";
import { standsInForScreen } from "../../../room/big-screen/missing-screen";
import { isOnShow } from "../../../room/big-screen/presenting";
import { beatVolume } from "../../../sound/beat/volume";
import { isUnlocked } from "../../../sound/unlock";
import { onDemand } from "../../../ui/lazy";
import { isClaimed } from "../master-board";

const player = onDemand(async () => ({
  default: (await import("../../../sound/beat/player")).playBeat,
}));

export const saysCalls = (view: View) =>
  view.settings.calling !== "none" &&
  (isOnShow(view) || Boolean(view.you.speaks) || standsInForScreen.value);

/** A quick game on a phone has none. */
export const hasBeat = (view: View) =>
  saysCalls(view) && (isOnShow(view) || view.settings.verses !== "none");

/** It stops for every claim, so that its silence gives no verdict away. */
function feelOf(view: View) {
  const { phase, verse, paused, players } = view;
  if (phase === "lobby" || phase === "over" || (!verse && (paused || isClaimed(view)))) return null;
  return Object.values(players).some(({ waiting }) => waiting) ? "tight" : "easy";
}

export function useBeat(view: View): void {
  const isOn = hasBeat(view) && isUnlocked.value && isOnline.value && beatVolume.value > 0;
  const play = isOn ? player() : undefined;
  const feel = feelOf(view);
  // A verse begins on the first beat.
  const lastVerse = useRef(0);
  if (view.verse) lastVerse.current = view.turn;
  const begun = useRef(0);
  useEffect(() => {
    const fromTheTop = begun.current !== lastVerse.current;
    begun.current = lastVerse.current;
    if (feel && typeof play === "function") return play(feel, fromTheTop);
  }, [play, feel, lastVerse.current]);
}
