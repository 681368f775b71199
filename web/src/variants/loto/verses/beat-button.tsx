import type { ViewProps } from "../../../client/view";
import { beatVolume } from "../../../sound/beat/volume";
import { Dialog } from "../../../ui/dialog";
import { Slider } from "../../../ui/fields";
import { Opener } from "../../../ui/opener";
import { t } from "../strings";
import { hasBeat } from "./beat";

const NOTES = "M9 17V5l10-2v12M9 17a3 3 0 11-6 0 3 3 0 016 0M19 15a3 3 0 11-6 0 3 3 0 016 0";

export function BeatButton({ view, isCompact }: ViewProps & { isCompact?: boolean }) {
  if (!hasBeat(view)) return null;
  return (
    <Opener
      label={t("beat.title")}
      opens={(close) => (
        <Dialog title={t("beat.title")} onClose={close}>
          <Slider
            label={t("beat.title")}
            min={0}
            max={10}
            value={beatVolume.value}
            describe={(level) => (level ? t("beat.volume", { level }) : t("beat.off"))}
            onChange={(level) => {
              beatVolume.value = level;
            }}
          />
        </Dialog>
      )}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={NOTES} />
      </svg>
      {!isCompact && t("beat.title")}
    </Opener>
  );
}
