import {
  CALLINGS,
  DEFAULT_SETTINGS,
  SETTINGS,
  type SettingsChoice,
  type SettingsView,
} from "../../base/protocol";

/** Settings being chosen. A view only counts `words`, so they may be missing. */
export type Chosen = SettingsView & Pick<SettingsChoice, "words">;

export const CLASS_SETTINGS: Chosen = {
  ...DEFAULT_SETTINGS,
  calling: "host",
  hostPlays: false,
  sound: "screen",
  chat: false,
};

/** Turns a class's lesson into one player's. */
export const ALONE = { calling: "rotating", hostPlays: true, sound: "everyone" } as const;

/** Changes the variant, with its default calling and without the settings that it refuses. */
export function withVariant(settings: Chosen, variant: Chosen["variant"]): Chosen {
  const defaults = Object.entries(SETTINGS)
    .filter(([, declared]) => "refusedElsewhere" in declared && declared.variant !== variant)
    .map(([name]) => [name, DEFAULT_SETTINGS[name as keyof SettingsView]]);
  return { ...settings, ...Object.fromEntries(defaults), variant, calling: CALLINGS[variant][0] };
}

/** The page always asks for `fit`. It changes nothing for a lesson that fills its board. */
export const toSend = ({ wordCount: _, ...settings }: Chosen): SettingsChoice => ({
  ...settings,
  fit: true,
});
