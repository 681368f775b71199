import { can, type ViewProps } from "../../client/view";
import { lazy } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import { t } from "../strings";

const EveningDialog = lazy(() => import("./evening-dialog"));

export function EveningButton({ view }: ViewProps) {
  const { settings, rounds } = view;
  // One player with no paper has nobody to give a prize to.
  if (settings.sameScreen && settings.hostPlays && !view.paper) return null;
  if (!can(view, "manage") && !settings.prizes.length) return null;
  return (
    <Opener icon="gift" opens={(close) => <EveningDialog view={view} onClose={close} />}>
      {t(rounds.length ? "evening.winners" : "evening.prizes")}
    </Opener>
  );
}
