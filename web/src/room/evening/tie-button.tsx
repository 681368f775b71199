import type { View } from "../../base/protocol";
import { isOnline, view as roomView } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { lazy } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import { t } from "../strings";
import { isTied } from "./rounds";

export const LastClaims = lazy(() => import("./last-claims"));

/** The room's own view counts too, since a phone may be keeping back a draw that has been made. */
export const mayDrawLots = (view: View) =>
  isTied(view) && isTied(roomView.value ?? view) && can(view, "manage");

export function TieButton({ view, isCompact }: ViewProps & { isCompact?: boolean }) {
  if (!mayDrawLots(view)) return null;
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
