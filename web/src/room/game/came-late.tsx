import { useState } from "preact/hooks";
import type { ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { t } from "../strings";

/** Tells a late joiner why a line that is already full wins nothing. */
export function CameLate({ view }: ViewProps) {
  const [isRead, setRead] = useState(false);
  if (isRead || view.phase === "over" || !view.you.boards.some((board) => board.void)) return null;
  return (
    <div class="notices">
      <p class="note">
        {t("win.cameLate")}
        <Button look="quiet" icon="close" label={t("close")} onClick={() => setRead(true)} />
      </p>
    </div>
  );
}
