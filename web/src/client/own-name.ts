import { signal } from "@preact/signals";
import { load, save } from "../base/storage";

// Not shared between tabs as it is typed: each tab may be another player.
export const ownName = signal(load("name", ""));

export function rememberName(name: string): void {
  ownName.value = name;
  save("name", name);
}
