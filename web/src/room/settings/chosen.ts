import { DEFAULT_SETTINGS, type SettingsChoice, type SettingsView } from "../../base/protocol";

/** Settings being chosen. A view only counts `words`, so they may be missing. */
export type Chosen = SettingsView & Pick<SettingsChoice, "words">;

/** What each form starts from: friends who take turns, and a class. */
export const FRIENDS_SETTINGS: Chosen = { ...DEFAULT_SETTINGS };

export const CLASS_SETTINGS: Chosen = {
  ...DEFAULT_SETTINGS,
  calling: "host",
  hostPlays: false,
  sound: "screen",
  chat: false,
};

/** Turns a class's lesson into one player's. */
export const ALONE = {
  calling: "rotating",
  hostPlays: true,
  sound: "everyone",
  autoReveal: false,
} as const;

/**
 * The page always asks for `fit`, which changes nothing for a lesson that fills its board. Those
 * who take turns get their reveals by themselves, while a teacher chooses her moment.
 */
export const toSend = ({ wordCount: _, ...settings }: Chosen): SettingsChoice => ({
  ...settings,
  fit: true,
  autoReveal: settings.calling === "rotating" && settings.hostPlays,
});
