import { signal } from "@preact/signals";
import { type Key, t } from "../i18n";

const SHOWN_MS = 3000;

const shown = signal<Key | null>(null);
let timer: number | undefined;

export function toast(key: Key): void {
  shown.value = key;
  clearTimeout(timer);
  timer = setTimeout(() => {
    shown.value = null;
  }, SHOWN_MS);
}

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {shown.value && <p>{t(shown.value)}</p>}
    </div>
  );
}
