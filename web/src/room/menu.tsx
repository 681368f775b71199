import { send } from "../client/session";
import { can, type ViewProps } from "../client/view";
import { Button } from "../ui/button";
import { Confirm, Dialog } from "../ui/dialog";
import { Opener } from "../ui/opener";
import { isOnShow } from "./big-screen/presenting";
import { EveningButton } from "./evening/evening-button";
import { Extras } from "./extras";
import { HowToPlay } from "./help/how-to-play";
import { Invite } from "./lobby/invite";
import { RoomSwitches } from "./lobby/room-switches";
import { ScreenButton } from "./lobby/screen-button";
import { PaperButton } from "./paper/paper-button";
import { PreferencesButton } from "./preferences/preferences-button";
import { useSkin } from "./skin";
import { t } from "./strings";
import { homework, useTeaching } from "./teaching";

type Props = ViewProps & { onClose(): void };

export function Menu({ view, onClose }: Props) {
  const { callerId, turn } = view;
  const teaching = useTeaching();
  const { InMenu } = useSkin();
  const isFree = !homework.value;
  const isInLobby = view.phase === "lobby" && !isOnShow(view);
  // There the host has these before her.
  const hasTools = !(isInLobby && can(view, "manage"));
  const thenClose = (act: () => void) => () => {
    onClose();
    act();
  };
  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <div class="row">
        <PreferencesButton view={view} />
        <HowToPlay variant={view.settings.variant} />
        {hasTools && isFree && <Extras view={view} />}
        {InMenu && <InMenu view={view} />}
        {teaching && <teaching.LevelsButton view={view} />}
        {hasTools && isFree && <PaperButton view={view} />}
        {hasTools && isFree && <EveningButton view={view} />}
        {hasTools && <ScreenButton view={view} />}
      </div>
      {hasTools && <RoomSwitches view={view} />}
      {hasTools && isInLobby && <Invite view={view} />}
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
