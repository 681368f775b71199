import { changeSettings, send } from "../client/session";
import { can, type ViewProps } from "../client/view";
import { Button } from "../ui/button";
import { Confirm, Dialog } from "../ui/dialog";
import { Switch } from "../ui/fields";
import { Opener } from "../ui/opener";
import { EveningButton } from "./evening/evening-button";
import { Extras } from "./extras";
import { HowToPlay } from "./help/how-to-play";
import { PaperButton } from "./paper/paper-button";
import { ScreenLink } from "./players/host-tools";
import { PreferencesButton } from "./preferences/preferences-button";
import { t } from "./strings";
import { homework } from "./teaching";

type Props = ViewProps & { onClose(): void };

export function Menu({ view, onClose }: Props) {
  const { callerId, turn } = view;
  const isFree = !homework.value;
  const thenClose = (act: () => void) => () => {
    onClose();
    act();
  };
  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <div class="row">
        <PreferencesButton view={view} />
        <HowToPlay variant={view.settings.variant} />
        {isFree && <Extras view={view} />}
        {isFree && <PaperButton view={view} />}
        {isFree && <EveningButton view={view} />}
        <ScreenLink view={view} />
      </div>
      {can(view, "manage") && !view.settings.sameScreen && (
        <div>
          <Switch
            label={t("room.lock")}
            checked={view.locked}
            onChange={(locked) => send("room:lock", { locked })}
          />
          <Switch
            label={t("settings.chat")}
            checked={view.settings.chat}
            onChange={(chat) => changeSettings({ chat })}
          />
        </div>
      )}
      {can(view, "skip") && callerId && Object.keys(view.players).length > 1 && (
        <Button onClick={thenClose(() => send("game:skip", { turn, playerId: callerId }))}>
          {t("room.skip")}
        </Button>
      )}
      {can(view, "end") && isFree && (
        <Opener
          look="danger"
          opens={(close) => (
            <Confirm
              title={t("room.end")}
              question={t("room.endAsk")}
              answers={[[t("room.end"), thenClose(() => send("game:end", {}))]]}
              onClose={close}
            />
          )}
        >
          {t("room.end")}
        </Opener>
      )}
    </Dialog>
  );
}
