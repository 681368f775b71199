import { SETTINGS } from "../../base/protocol";
import { t } from "../../base/strings";
import { Slider } from "../../ui/fields";

export function PaceSlider(props: { value: number; onChange(seconds: number): void }) {
  return (
    <Slider
      label={t("auto.pace")}
      min={SETTINGS.interval.range[0]}
      max={SETTINGS.interval.range[1]}
      describe={(count) => t("auto.seconds", { count })}
      {...props}
    />
  );
}
