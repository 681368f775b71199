import { changeSettings } from "../../../client/session";
import { can, type ViewProps } from "../../../client/view";
import { Switch } from "../../../ui/fields";
import { lazy } from "../../../ui/lazy";
import { Opener } from "../../../ui/opener";
import { PARTY } from "../defaults";
import { t } from "../strings";

const VersesDialog = lazy(() => import("./dialog"));

const mayChoose = ({ view }: ViewProps) => can(view, "manage") && view.settings.calling !== "none";

export function VersesButton({ view }: ViewProps) {
  if (!mayChoose({ view })) return null;
  return (
    <Opener icon="book" opens={(close) => <VersesDialog view={view} onClose={close} />}>
      {t("verses.title")}
    </Opener>
  );
}

/** In the lobby, a quick game is one tap away. */
export function LobbyVerses({ view }: ViewProps) {
  if (!mayChoose({ view })) return null;
  return (
    <div class="card lobby-verses">
      <Switch
        label={t("verses.on")}
        checked={view.settings.verses !== "none"}
        onChange={(on) => changeSettings({ verses: on ? PARTY.verses : "none" })}
      />
      {view.settings.verses !== "none" && <VersesButton view={view} />}
    </div>
  );
}
