import { can, type ViewProps } from "../../client/view";
import { ChangeSettings } from "../../room/settings/change-settings";
import { t } from "../../room/settings/strings";
import { Opener } from "../../ui/opener";

/** A shared screen and friends go from game to game with no lobby between, where others change the lesson. */
export function ChangeLesson({ view }: ViewProps) {
  if (!(view.settings.sameScreen || view.friends) || view.phase === "lobby" || !can(view, "manage"))
    return null;
  return (
    <Opener opens={(close) => <ChangeSettings view={view} onClose={close} />}>
      {t("lesson.change")}
    </Opener>
  );
}
