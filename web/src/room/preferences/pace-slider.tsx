import { SETTINGS } from "../../base/protocol";
import { t } from "../../base/strings";
import { Slider } from "../../ui/fields";

/** A second matters at the quick end and not at the slow one, so the stops grow apart. */
const STOPS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30, 45, SETTINGS.interval.range[1]];

export function PaceSlider(props: { value: number; onChange(seconds: number): void }) {
  const nearest = STOPS.findLastIndex((seconds) => seconds <= props.value) + 1;
  // A link or a script may have set a pace between two stops.
  const secondsAt = (stop: number) => (stop === nearest ? props.value : (STOPS[stop - 1] ?? 1));
  return (
    <Slider
      label={t("auto.pace")}
      min={1}
      max={STOPS.length}
      value={nearest}
      describe={(stop) => t("auto.seconds", { count: secondsAt(stop) })}
      onChange={(stop) => props.onChange(secondsAt(stop))}
    />
  );
}
