import { prefer, preferences } from "../../base/preferences";
import { SETTINGS, type View } from "../../base/protocol";
import { canStayAwake } from "../../base/wake-lock";
import { ProgressSettings } from "../../stores/progress/settings";
import { SoundCheck } from "../../stores/recordings/sound-check";
import { clearStatistics, statistics } from "../../stores/statistics";
import { Confirm, Dialog } from "../../ui/dialog";
import { Choice, Switch } from "../../ui/fields";
import { Opener } from "../../ui/opener";
import { LanguageChoice } from "../../ui/page";
import { PaceSlider } from "./pace-slider";
import { t } from "./strings";
import "./preferences.css";

const SWITCHES = ["effects", "haptics", "clue", "loopless", "calm"] as const;

export default function PreferencesDialog({
  view,
  onClose,
}: {
  view: View | null;
  onClose(): void;
}) {
  const now = preferences.value;
  return (
    <Dialog title={t("preferences.title")} onClose={onClose}>
      <LanguageChoice />
      {!view && <ProgressSettings />}
      <Choice
        legend={t("preferences.theme")}
        value={now.theme}
        options={(["auto", "light", "dark"] as const).map((theme) => [
          theme,
          t(`preferences.theme.${theme}`),
        ])}
        onChange={(theme) => prefer({ theme })}
      />
      <Choice
        legend={t("preferences.textSize")}
        value={now.textSize}
        options={(["normal", "large", "larger"] as const).map((size) => [
          size,
          t(`preferences.textSize.${size}`),
        ])}
        onChange={(textSize) => prefer({ textSize })}
      />
      <div>
        {SWITCHES.filter((name) => name !== "haptics" || "vibrate" in navigator).map((name) => (
          <Switch
            key={name}
            label={t(`preferences.${name}`)}
            checked={now[name]}
            onChange={(on) => prefer({ [name]: on })}
          />
        ))}
        <StayAwake />
      </div>
      <SoundCheck language={view?.language ?? "th"} view={view} />
      <div class="swatches">
        <Choice
          legend={t("preferences.cardColour")}
          value={now.cardColour}
          options={t("preferences.colours")
            .split(",")
            .map((name, colour) => [
              colour,
              <span key={name} data-card-colour={colour}>
                <span class="unseen">{name}</span>
              </span>,
            ])}
          onChange={(cardColour) => prefer({ cardColour })}
        />
      </div>
      <fieldset>
        <legend>{t("auto.pace")}</legend>
        <PaceSlider value={now.interval} onChange={(interval) => prefer({ interval })} />
      </fieldset>
      <Statistics />
    </Dialog>
  );
}

function StayAwake() {
  const isPossible = canStayAwake();
  return (
    <>
      <Switch
        label={t("preferences.stayAwake")}
        checked={isPossible && preferences.value.stayAwake}
        disabled={!isPossible}
        onChange={(stayAwake) => prefer({ stayAwake })}
      />
      {!isPossible && (
        <p class="note">
          {t(
            isSecureContext
              ? "preferences.stayAwake.unsupported"
              : "preferences.stayAwake.insecure",
          )}
        </p>
      )}
    </>
  );
}

function Statistics() {
  const played = SETTINGS.variant.values.flatMap((variant) => {
    const totals = statistics.value.totals[variant];
    return totals ? { variant, ...totals } : [];
  });
  if (!played.length) return <p class="muted">{t("statistics.none")}</p>;
  const rows: [string, (totals: (typeof played)[number]) => number | string][] = [
    [t("statistics.games"), ({ games }) => games],
    [t("statistics.wins"), ({ wins }) => wins],
    [t("statistics.calls"), ({ calls, bingos }) => (bingos ? (calls / bingos).toFixed(1) : "–")],
    [t("statistics.fewest"), ({ fewest }) => fewest || "–"],
  ];
  return (
    <>
      <table class="statistics">
        <tr>
          <th scope="col">{t("statistics.title")}</th>
          {played.map(({ variant }) => (
            <th key={variant} scope="col">
              {t(`variant.${variant}`)}
            </th>
          ))}
        </tr>
        {rows.map(([label, read]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {played.map((totals) => (
              <td key={totals.variant}>{read(totals)}</td>
            ))}
          </tr>
        ))}
      </table>
      <Opener
        opens={(close) => (
          <Confirm
            title={t("statistics.clear")}
            question={t("statistics.clearAsk")}
            answers={[[t("statistics.clear"), clearStatistics]]}
            onClose={close}
          />
        )}
      >
        {t("statistics.clear")}
      </Opener>
    </>
  );
}
