import { isOnline, send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { t } from "../strings";
import { isTied } from "./rounds";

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
