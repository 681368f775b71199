import { isOnline, view as roomView } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { lazy } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import { t } from "../strings";
import { isTied } from "./rounds";

const LastClaims = lazy(() => import("./last-claims"));

export function TieButton({ view, isCompact }: ViewProps & { isCompact?: boolean }) {
  // This phone may still be keeping back a draw that has been made.
  if (!isTied(view) || !isTied(roomView.value ?? view) || !can(view, "manage")) return null;
  return (
    <Opener
      icon="dice"
      label={isCompact ? t("evening.breakTie") : undefined}
      disabled={!isOnline.value}
      opens={(close) => <LastClaims view={view} onClose={close} />}
    >
      {!isCompact && t("evening.breakTie")}
    </Opener>
  );
}
