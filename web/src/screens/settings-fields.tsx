import { Choice, Switch } from "../components/fields";
import { t } from "../i18n";
import type { SettingsView } from "../protocol";

export type Chosen = Omit<SettingsView, "variant">;

export const USUAL_SETTINGS: Chosen = {
  mode: "consonants",
  hints: true,
  obsolete: false,
  calling: "rotating",
  hostPlays: true,
  sound: "everyone",
  sameScreen: false,
};

type Props = { settings: Chosen; onChange(settings: Chosen): void };

export function SettingsFields({ settings, onChange }: Props) {
  const set = (change: Partial<Chosen>) => onChange({ ...settings, ...change });
  const flag = (name: "hints" | "obsolete" | "hostPlays") => (
    <Switch
      label={t(`settings.${name}`)}
      checked={settings[name]}
      onChange={(on) => set({ [name]: on })}
    />
  );
  return (
    <>
      <Choice
        legend={t("settings.mode")}
        value={settings.mode}
        options={(["consonants", "vowels", "mixed"] as const).map((m) => [
          m,
          t(`settings.mode.${m}`),
        ])}
        onChange={(mode) => set({ mode })}
      />
      {flag("hints")}
      <details>
        <summary>{t("setup.more")}</summary>
        <div class="stack">
          {!settings.sameScreen && (
            <>
              <Choice
                legend={t("settings.calling")}
                value={settings.calling}
                options={(["rotating", "host"] as const).map((c) => [
                  c,
                  t(`settings.calling.${c}`),
                ])}
                onChange={(calling) => set({ calling })}
              />
              {flag("hostPlays")}
              <Choice
                legend={t("settings.sound")}
                value={settings.sound}
                options={(["everyone", "caller"] as const).map((s) => [
                  s,
                  t(`settings.sound.${s}`),
                ])}
                onChange={(sound) => set({ sound })}
              />
            </>
          )}
          {flag("obsolete")}
        </div>
      </details>
    </>
  );
}
