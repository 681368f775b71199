import { isOnline, send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { lazy } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import { t } from "../strings";
import { isTied } from "./rounds";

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

export function TieButton({ view, isCompact }: ViewProps & { isCompact?: boolean }) {
  if (!isTied(view) || !can(view, "manage")) return null;
  return (
    <Button
      icon="dice"
      label={isCompact ? t("evening.breakTie") : undefined}
      disabled={!isOnline.value}
      onClick={() => send("game:breakTie", {})}
    >
      {!isCompact && t("evening.breakTie")}
    </Button>
  );
}
