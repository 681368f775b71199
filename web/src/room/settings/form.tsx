import { useState } from "preact/hooks";
import { CALLINGS } from "../../base/protocol";
import { Icon } from "../../ui/icon";
import { LoadFailed } from "../../ui/lazy";
import { PaceSlider } from "../preferences/pace-slider";
import { useFields, useVariants } from "../variants";
import type { Chosen } from "./chosen";
import { Flag, Options } from "./fields";
import { t } from "./strings";
import "./form.css";

type Props = {
  settings: Chosen;
  onChange(settings: Chosen): void;
};

/** The settings that every variant has, around the chosen variant's own. */
export function SettingsFields({ settings, onChange }: Props) {
  const fields = useVariants()[settings.variant].fields();
  if (!fields) return null;
  if (fields === "failed") return <LoadFailed />;
  const { First, More } = fields;
  const change = (changed: Partial<Chosen>) => onChange({ ...settings, ...changed });
  const form = { settings, onChange: change };
  return (
    <>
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

/** `isBrief` leaves out how the room is run. */
export function Summary({ settings, isBrief }: { settings: Chosen; isBrief?: boolean }) {
  const own = useFields(settings.variant)?.summary(settings) ?? [];
  const caller = t(`settings.calling.${settings.calling}`);
  // The other two say by themselves what they are about.
  const isPlain = settings.calling === "rotating" || settings.calling === "auto";
  const calling = isPlain ? caller : `${t("settings.calling")}: ${caller}`;
  const sound =
    settings.sound !== "everyone" &&
    `${t("settings.sound")}: ${t(`settings.sound.${settings.sound}`)}`;
  return <>{(isBrief ? own : [...own, calling, sound]).filter(Boolean).join(" · ")}</>;
}

/** The settings as one line, until somebody wants them changed. */
export function SettingsLine(props: Props) {
  const [isOpen, setOpen] = useState(false);
  if (isOpen) return <SettingsFields {...props} />;
  return (
    <button type="button" class="settings-line" onClick={() => setOpen(true)}>
      <span class="unseen">{t("settings.change")}: </span>
      <span>
        <Summary settings={props.settings} />
      </span>
      <Icon name="pencil" />
    </button>
  );
}
