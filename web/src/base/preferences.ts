import { computed } from "@preact/signals";
import { DEFAULT_SETTINGS } from "./protocol";
import { remembered } from "./storage";

const DEFAULTS = {
  theme: "auto" as "auto" | "light" | "dark",
  textSize: "normal" as "normal" | "large" | "larger",
  effects: true,
  haptics: true,
  stayAwake: true,
  calm: false,
  clue: false,
  loopless: false,
  cardColour: 0,
  interval: DEFAULT_SETTINGS.interval,
  masterBoard: true,
};
export type Preferences = typeof DEFAULTS;

const chosen = remembered<Partial<Preferences>>("preferences", {});

export const preferences = computed(() => ({ ...DEFAULTS, ...chosen.value }));

export function prefer(change: Partial<Preferences>): void {
  chosen.value = { ...chosen.value, ...change };
}

/** Copies the preferences that style sheets use to data attributes on <html>. */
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
