/** The view as far as the big screen has told the room. While it is gone, the host speaks. */
import { batch, computed, signal } from "@preact/signals";
import type { View } from "../../base/protocol";
import { view } from "../../client/session";
import { standsInForScreen } from "./missing-screen";
import { isOnShow } from "./presenting";
import { inSuspense, type Suspense, suspenseAfter } from "./suspense";

const latest = signal<View | null>(null);
export const suspense = signal<Suspense | null>(null);

export const toldView = computed(() => {
  const now = latest.value;
  if (now && standsInForScreen.value) return { ...now, you: { ...now.you, speaks: true } };
  return now && suspense.value ? inSuspense(now, suspense.value) : now;
});

view.subscribe((now) =>
  batch(() => {
    const before = latest.value;
    latest.value = now;
    suspense.value =
      now && before && !isOnShow(now)
        ? suspenseAfter(suspense.value, now, before, Date.now())
        : null;
  }),
);

let timer: ReturnType<typeof setTimeout> | undefined;
suspense.subscribe((waiting) => {
  clearTimeout(timer);
  if (!waiting) return;
  timer = setTimeout(() => {
    suspense.value = null;
  }, waiting.until - Date.now());
});
