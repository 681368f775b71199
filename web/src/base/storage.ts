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

/** False if the value will last only as long as the page. */
export function save(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    window[area].setItem(PREFIX + key, JSON.stringify({ version: VERSION, value }));
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

export function remove(key: string): void {
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
}

/** Calls back when another tab writes this key. Returns a way to stop. */
export function onChangeElsewhere(key: string, callback: () => void): () => void {
  const listener = (event: StorageEvent) => event.key === PREFIX + key && callback();
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** A signal that this device remembers, and that its tabs share. */
export function remembered<T>(key: string, fallback: T): Signal<T> {
  const state = signal(load(key, fallback));
  let stored = state.peek();
  state.subscribe((value) => {
    if (value !== stored) save(key, value);
    stored = value;
  });
  onChangeElsewhere(key, () => {
    stored = load(key, fallback);
    state.value = stored;
  });
  return state;
}
