import { signal } from "@preact/signals";

const SHOWN_MS = 3000;

const shown = signal<string | null>(null);
let timer: number | undefined;

export function toast(text: string): void {
  shown.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    shown.value = null;
  }, SHOWN_MS);
}

/** A popover, where the browser has them, so that it shows above an open dialog. */
const raise = (toast: HTMLElement | null) =>
  queueMicrotask(() => toast?.isConnected && toast.showPopover?.());

export function Toasts() {
  return (
    <div role="status">
      {shown.value && (
        <p key={shown.value} ref={raise} class="toast" popover="manual">
          {shown.value}
        </p>
      )}
    </div>
  );
}
