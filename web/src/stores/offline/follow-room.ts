import { computed, effect } from "@preact/signals";
import { isOnline, seat, view } from "../../client/session";
import { keeping } from "./state";

const movable = computed(() => {
  const isReady = keeping.value === "ready" && isOnline.value && view.value?.settings.sameScreen;
  return isReady && !seat.value?.onDevice ? seat.value : null;
});

/** Takes this screen's game off the server as soon as it can. Returns a function that stops it. */
export function moveWhenKept(): () => void {
  return effect(() => {
    const own = movable.value;
    if (own) import("./move-games").then(({ moveOwnGame }) => moveOwnGame(own)).catch(() => {});
  });
}
