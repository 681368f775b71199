/** Apart from storage.ts, so that app/early.ts can read a value before Preact has come. */

/** Each value is stored as {version, value}. Storage may be missing or full; the game goes on. */
const VERSION = 1;
const PREFIX = "thaibingo.";

type Area = "localStorage" | "sessionStorage";

/** Stands in for an area that the browser has blocked, for as long as the page lasts. */
const inMemory = {
  localStorage: new Map<string, string>(),
  sessionStorage: new Map<string, string>(),
};

function open(area: Area): Storage | null {
  try {
    return globalThis[area] ?? null;
  } catch {
    return null;
  }
}

export function load<T>(key: string, fallback: T, area: Area = "localStorage"): T {
  try {
    const text = open(area)?.getItem(PREFIX + key) ?? inMemory[area].get(key);
    const { version, value } = JSON.parse(text ?? "{}");
    const fits = fallback === null || value?.constructor === fallback?.constructor;
    return version === VERSION && fits ? value : fallback;
  } catch {
    return fallback;
  }
}

/** False if the value will last only as long as the page. */
export function save(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    const [storage, text] = [open(area), JSON.stringify({ version: VERSION, value })];
    if (storage) storage.setItem(PREFIX + key, text);
    else inMemory[area].set(key, text);
    return Boolean(storage);
  } catch {
    return false;
  }
}

export function storedKeys(): string[] {
  const storage = open("localStorage");
  if (!storage) return [...inMemory.localStorage.keys()];
  return Object.keys(storage).flatMap((key) =>
    key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
  );
}

export function remove(key: string): void {
  open("localStorage")?.removeItem(PREFIX + key);
  inMemory.localStorage.delete(key);
}

/** Calls back when another tab writes this key. Returns a way to stop. */
export function onChangeElsewhere(key: string, callback: () => void): () => void {
  const listener = (event: StorageEvent) => event.key === PREFIX + key && callback();
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}
