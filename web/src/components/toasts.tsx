import { signal } from "@preact/signals";
import { type Key, t } from "../i18n";

const SHOWN_MS = 3000;

const shown = signal<string | null>(null);
let timer: number | undefined;

export function toast(key: Key, facts?: Record<string, number>): void {
  shown.value = t(key, facts);
  clearTimeout(timer);
  timer = setTimeout(() => {
    shown.value = null;
  }, SHOWN_MS);
}

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {shown.value && <p>{shown.value}</p>}
    </div>
  );
}
