/** The keys that presenters' clickers send. */
const ONWARD_KEYS = [" ", "PageDown", "ArrowRight", "ArrowDown"];
const BACK_KEYS = ["PageUp", "ArrowLeft", "ArrowUp"];

/** 1 for onward, -1 for back, and 0 for any other key. */
export function stepOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): number {
  if (ctrlKey || metaKey || altKey) return 0;
  return Number(ONWARD_KEYS.includes(key)) - Number(BACK_KEYS.includes(key));
}
