import { computed } from "@preact/signals";
import { remembered } from "./storage";

const USUAL = {
  theme: "auto" as "auto" | "light" | "dark",
  textSize: "normal" as "normal" | "large" | "larger",
  effects: true,
  haptics: true,
  stayAwake: true,
  calm: false,
  clue: false,
  loopless: false,
  cardColour: 0,
  interval: 5,
  masterBoard: true,
};
export type Preferences = typeof USUAL;

const chosen = remembered<Partial<Preferences>>("preferences", {});

export const preferences = computed(() => ({ ...USUAL, ...chosen.value }));

export function prefer(change: Partial<Preferences>): void {
  chosen.value = { ...chosen.value, ...change };
}

/** Those that the style sheets act on. */
export function applyPreferences(): void {
  preferences.subscribe(({ theme, textSize, calm, loopless, cardColour }) => {
    Object.assign(document.documentElement.dataset, {
      theme,
      textSize,
      calm,
      loopless,
      cardColour,
    });
  });
}
