/** Someone who plays alone only answers: the page calls and reveals, unless they ask to. */
import { signal } from "@preact/signals";
import type { View } from "../../base/protocol";
import { load, save } from "../../base/storage";
import { homework } from "../teaching";

// For this tab only, so that a stray tap doesn't change tomorrow's game.
const byHand = signal(load("callsByHand", false, "sessionStorage"));

export function callByHand(wanted: boolean): void {
  byHand.value = wanted;
  save("callsByHand", wanted, "sessionStorage");
}

/** One player, who would have to call, answer and reveal for themselves. */
export const callsForSelf = ({ settings, players, you, callerId, phase }: View) =>
  settings.sameScreen &&
  settings.variant === "thai" &&
  you.boards.length === 1 &&
  Object.keys(players).length === 1 &&
  (callerId === you.id || phase === "over");

/** Homework is never called by hand, since a pupil who picks the call knows its answer. */
export const isOneTap = (view: View) =>
  callsForSelf(view) && (!byHand.value || Boolean(homework.value));
