/** A room whose sound comes from a big screen that isn't there. */
import { computed, signal } from "@preact/signals";
import type { View } from "../../base/protocol";
import { view } from "../../client/session";
import { t } from "../strings";
import { isOnShow } from "./presenting";

/** A screen reports anew for each game, and after a reload. */
const PATIENCE_MS = 3000;

/** True only for the host. */
export const lacksScreen = (view: View) =>
  Boolean(view.you.screenKey) &&
  view.settings.sound === "screen" &&
  !view.onScreen &&
  !isOnShow(view);

const isMissing = computed(() => {
  const now = view.value;
  return Boolean(now && lacksScreen(now) && now.phase !== "lobby" && now.phase !== "over");
});

const isGone = signal(false);
let timer: ReturnType<typeof setTimeout> | undefined;
isMissing.subscribe((missing) => {
  clearTimeout(timer);
  isGone.value = false;
  if (!missing) return;
  timer = setTimeout(() => {
    isGone.value = true;
  }, PATIENCE_MS);
});

/** The host's device says the calls meanwhile. Only numbers are sure to be known to it. */
export const standsInForScreen = computed(() => isGone.value && view.value?.deck === "numbers");

export function MissingScreen() {
  if (!isGone.value) return null;
  return <p class="note">{t(standsInForScreen.value ? "screen.standIn" : "screen.needed")}</p>;
}
