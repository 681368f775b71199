import { type Signal, signal } from "@preact/signals";
import { load, onChangeElsewhere, save } from "./stored-values";

export * from "./stored-values";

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
