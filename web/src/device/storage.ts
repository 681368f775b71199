import { type Signal, signal } from "@preact/signals";

/** Each value is stored as {version, value}. Storage may be missing or full; the game goes on. */
const VERSION = 1;
const PREFIX = "thaibingo.";

type Area = "localStorage" | "sessionStorage";

export function load<T>(key: string, fallback: T, area: Area = "localStorage"): T {
  try {
    const { version, value } = JSON.parse(window[area].getItem(PREFIX + key) ?? "{}");
    const fits = fallback === null || value?.constructor === fallback?.constructor;
    return version === VERSION && fits ? value : fallback;
  } catch {
    return fallback;
  }
}

export function save(key: string, value: unknown, area: Area = "localStorage"): void {
  try {
    window[area].setItem(PREFIX + key, JSON.stringify({ version: VERSION, value }));
  } catch {
    // The value then lasts as long as the page.
  }
}

/** A signal that this device remembers. */
export function remembered<T>(key: string, fallback: T): Signal<T> {
  const state = signal(load(key, fallback));
  let isFirst = true;
  state.subscribe((value) => {
    if (!isFirst) save(key, value);
    isFirst = false;
  });
  return state;
}
