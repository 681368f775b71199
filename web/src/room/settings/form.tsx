import { CALLINGS, SETTINGS } from "../../base/protocol";
import { Choice } from "../../ui/fields";
import { PaceSlider } from "../preferences/pace-slider";
import { useVariants } from "../variants";
import { type Chosen, withVariant } from "./chosen";
import { Flag, Options } from "./fields";
import { t } from "./strings";
import "./form.css";

type Props = {
  settings: Chosen;
  /** A lesson stays in its variant. */
  isLesson?: boolean;
  onChange(settings: Chosen): void;
};

/** The settings that every variant has, around the chosen variant's own. */
export function SettingsFields({ settings, isLesson, onChange }: Props) {
  const { First, More } = useVariants()[settings.variant].fields;
  const change = (changed: Partial<Chosen>) => onChange({ ...settings, ...changed });
  const form = { settings, onChange: change };
  return (
    <>
      {!isLesson && (
        <Choice
          legend={t("settings.variant")}
          hideLegend
          value={settings.variant}
          options={SETTINGS.variant.values.map((name) => [name, t(`variant.${name}`)])}
          onChange={(name) => onChange(withVariant(settings, name))}
        />
      )}
      <First {...form} />
      <details>
        <summary>{t("setup.more")}</summary>
        <div class="stack">
          <Options name="calling" values={CALLINGS[settings.variant]} {...form} />
          {settings.calling === "auto" && (
            <PaceSlider value={settings.interval} onChange={(interval) => change({ interval })} />
          )}
          {!settings.sameScreen && (
            <>
              <Options name="sound" {...form} />
              <Flag name="hostPlays" {...form} />
              <Flag name="chat" {...form} />
            </>
          )}
          <More {...form} />
        </div>
      </details>
    </>
  );
}

export function Summary({ settings }: { settings: Chosen }) {
  const own = useVariants()[settings.variant].fields.summary(settings);
  const calling = `${t("settings.calling")}: ${t(`settings.calling.${settings.calling}`)}`;
  const sound =
    settings.sound !== "everyone" &&
    `${t("settings.sound")}: ${t(`settings.sound.${settings.sound}`)}`;
  return <>{[...own, calling, sound].filter(Boolean).join(" · ")}</>;
}
