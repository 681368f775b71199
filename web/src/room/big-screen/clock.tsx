import { STUDY_SECONDS } from "../../base/protocol";
import type { ViewProps } from "../../client/view";
import { Icon } from "../../ui/icon";
import { useSecondsLeft } from "../../ui/seconds-left";
import { t } from "./strings";

/** The automatic caller's wait, if there is one. */
export function Clock({ view: { settings, phase, paused, turn } }: ViewProps) {
  if (settings.calling !== "auto" || phase === "over" || phase === "singing") return null;
  if (paused) {
    return (
      <p class="show-paused">
        <Icon name="pause" />
        {t("game.paused")}
      </p>
    );
  }
  const seconds = phase === "revealing" ? STUDY_SECONDS : settings.interval;
  return <Countdown key={`${turn} ${phase} ${seconds}`} seconds={seconds} />;
}

function Countdown({ seconds }: { seconds: number }) {
  const left = useSecondsLeft(seconds);
  return (
    <div class="show-clock" role="timer" style={{ "--seconds": `${seconds}s` }}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="16" pathLength="1" stroke-dashoffset={1 - left / seconds} />
      </svg>
      {left}
    </div>
  );
}
