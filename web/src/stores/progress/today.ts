import { signal } from "@preact/signals";
import { onWaking } from "../../base/waking";
import { dayOf } from "./learner";

const CHECK_EVERY_MS = 30_000;

/** Moves on at midnight, and when the device wakes. `learner` and `learnerOf` follow it. */
export const today = signal(dayOf(Date.now()));

function check(): void {
  today.value = dayOf(Date.now());
}

setInterval(check, CHECK_EVERY_MS);
onWaking(check);
