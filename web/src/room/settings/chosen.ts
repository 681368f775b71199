import type { SettingsChoice, SettingsView } from "../../base/protocol";

/** Settings being chosen. `words` is left out while a room's own list stays as it is. */
export type Chosen = SettingsView & Pick<SettingsChoice, "words">;

export const USUAL: Chosen = {
  variant: "thai",
  mode: "consonants",
  hints: true,
  obsolete: false,
  calling: "rotating",
  hostPlays: true,
  sound: "everyone",
  sameScreen: false,
  chat: true,
  interval: 5,
  autoMark: false,
  byEar: false,
  size: 5,
  goal: "line",
  letters: [],
  focus: [],
  wordCount: 0,
};

/** What changes along with the game. */
export const FOR_VARIANT = {
  thai: { variant: "thai", calling: "rotating", autoMark: false },
  loto: { variant: "loto", calling: "host", byEar: false },
} as const;

export const CLASS: Chosen = {
  ...USUAL,
  calling: "host",
  hostPlays: false,
  sound: "screen",
  chat: false,
};

export const toSend = ({ wordCount: _, ...settings }: Chosen): SettingsChoice => settings;

/** How many more letters or words a board of this size needs. The server refuses the same. */
export function shortfall({ size, wordCount, letters }: Chosen): number {
  const count = wordCount || letters.length;
  return count ? Math.max(0, size * size - (size % 2) - count) : 0;
}
