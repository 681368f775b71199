import { signal } from "@preact/signals";
import { load, save } from "../../base/storage";
import { isUnsent, send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { SoundCheck } from "../../stores/recordings/sound-check";
import { Button } from "../../ui/button";
import { Opener } from "../../ui/opener";
import { lacksScreen } from "../big-screen/missing-screen";
import { EveningButton } from "../evening/evening-button";
import { Extras } from "../extras";
import { Notices } from "../notices";
import { PaperButton } from "../paper/paper-button";
import { ClassList } from "../players/class-list";
import { AddBot } from "../players/host-tools";
import { useIsTeacher } from "../players/is-teacher";
import { OwnLooks } from "../players/looks/own-looks";
import { Players } from "../players/players";
import { ReportOffer } from "../report-offer";
import { ChangeSettings } from "../settings/change-settings";
import { useSkin } from "../skin";
import { useTeaching } from "../teaching";
import { Attendance } from "./attendance";
import { Invite } from "./invite";
import { Occasion } from "./occasion";
import { RoomSwitches } from "./room-switches";
import { ScreenButton } from "./screen-button";
import { t } from "./strings";

// Whoever has unfolded the options finds them so after each game.
const showsOptions = signal(load("roomOptions", false, "sessionStorage"));

/** The invitation and Start, with all else in one fold. */
export function HostLobby({ view }: ViewProps) {
  const { InLobby } = useSkin();
  const teaching = useTeaching();
  const isTeacher = useIsTeacher(view);
  const { sameScreen } = view.settings;
  const isAlone = !sameScreen && !isTeacher && Object.keys(view.players).length === 1;
  return (
    <main class="lobby">
      <div class="lobby-cards">
        <div class="stack">
          <Occasion view={view} />
          {!sameScreen && (
            <section class="card" aria-label={t("lobby.invite")}>
              <Invite view={view} />
            </section>
          )}
        </div>
        <div class="stack">
          <section class="card stack">
            {teaching && <teaching.ClassChoice view={view} />}
            {isTeacher ? <ClassList view={view} /> : <Players view={view} />}
            {isAlone && <p class="muted">{t("lobby.alone")}</p>}
            <Attendance view={view} />
          </section>
          <RoomOptions view={view} />
          {InLobby && <InLobby view={view} />}
        </div>
      </div>
      <div class="lobby-start">
        <Notices view={view} />
        <ReportOffer view={view} />
        {lacksScreen(view) && (
          <div class="note with-button">
            <p>{t("screen.needed")}</p>
            <ScreenButton view={view} />
          </div>
        )}
        <Button
          look="primary"
          icon="play"
          disabled={!can(view, "start")}
          aria-busy={isUnsent("game:start")}
          onClick={() => send("game:start", {})}
        >
          {t("lobby.start")}
        </Button>
      </div>
    </main>
  );
}

function RoomOptions({ view }: ViewProps) {
  const isTeacher = useIsTeacher(view);
  const manages = can(view, "manage");
  function remember(isOpen: boolean) {
    showsOptions.value = isOpen;
    save("roomOptions", isOpen, "sessionStorage");
  }
  return (
    <details
      class="card room-options"
      open={showsOptions.value}
      onToggle={(event) => remember(event.currentTarget.open)}
    >
      <summary>{t("lobby.options")}</summary>
      <div class="stack">
        <div class="row">
          {manages && (
            <Opener
              icon="sliders"
              opens={(close) => <ChangeSettings view={view} onClose={close} />}
            >
              {t("settings.change")}
            </Opener>
          )}
          <ScreenButton view={view} />
          <EveningButton view={view} />
          <PaperButton view={view} />
          {manages && !isTeacher && <AddBot view={view} />}
          <Extras view={view} />
        </div>
        {!isTeacher && <OwnLooks view={view} />}
        <RoomSwitches view={view} />
        <SoundCheck language={view.language} view={view} />
      </div>
    </details>
  );
}
