import { isUnsent, send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { lessonNameOf } from "../../stores/book/rooms";
import { SoundCheck } from "../../stores/recordings/sound-check";
import { Button } from "../../ui/button";
import { Opener } from "../../ui/opener";
import { Name } from "../../ui/text";
import { Chat } from "../chat/chat";
import { EveningButton } from "../evening/evening-button";
import { EveningLine } from "../evening/line";
import { isEvening } from "../evening/rounds";
import { Notices, TakeSeat } from "../notices";
import { PaperButton } from "../paper/paper-button";
import { ClassList } from "../players/class-list";
import { AddBot, ScreenLink } from "../players/host-tools";
import { useIsTeacher } from "../players/is-teacher";
import { OwnLooks } from "../players/looks/own-looks";
import { PlayerName } from "../players/player-name";
import { Players } from "../players/players";
import { ReportOffer } from "../report-offer";
import { RoomBar } from "../room-bar";
import { ChangeSettings } from "../settings/change-settings";
import { Summary } from "../settings/form";
import { useSkin } from "../skin";
import { rich, t } from "../strings";
import { useTeaching } from "../teaching";
import { Attendance } from "./attendance";
import { Invite } from "./invite";

export function Lobby({ view }: ViewProps) {
  const { settings } = view;
  const { InLobby } = useSkin();
  const teaching = useTeaching();
  const lessonName = lessonNameOf(view);
  const isTeacher = useIsTeacher(view);
  const starting = isUnsent("game:start");
  // A same-screen game starts by itself, and its lobby would only flash.
  if (starting && settings.sameScreen) return <RoomBar view={view} />;
  return (
    <div class="room">
      <RoomBar view={view} />
      <main class="lobby">
        <div class="lobby-cards">
          <div class="stack">
            {!settings.sameScreen && (
              <section class="card stack people">
                <h2>{t("lobby.invite")}</h2>
                <Invite view={view} />
              </section>
            )}
            {InLobby && <InLobby view={view} />}
            {teaching && (
              <div class="row">
                <teaching.ReportButton view={view} />
              </div>
            )}
          </div>
          <div class="stack">
            <section class="card stack people">
              {teaching && <teaching.ClassChoice view={view} />}
              {isTeacher ? <ClassList view={view} /> : <Players view={view} />}
              {can(view, "start") && !isTeacher && <OwnLooks view={view} />}
              <Attendance view={view} />
              {can(view, "manage") && (
                <div class="row">
                  {!isTeacher && <AddBot view={view} />}
                  {settings.sound !== "screen" && <ScreenLink view={view} />}
                </div>
              )}
            </section>
            <section class="card stack">
              <h2>{lessonName ? <Name>{lessonName}</Name> : t(`variant.${settings.variant}`)}</h2>
              <p class="muted">
                <Summary settings={{ ...settings, language: view.language }} />
              </p>
              <div class="row">
                {can(view, "manage") && (
                  <Opener
                    icon="sliders"
                    opens={(close) => <ChangeSettings view={view} onClose={close} />}
                  >
                    {t("settings.change")}
                  </Opener>
                )}
                <PaperButton view={view} />
                {(!teaching || isEvening(view)) && <EveningButton view={view} />}
              </div>
              <SoundCheck language={view.language} view={view} />
            </section>
            {!settings.sameScreen && settings.chat && (
              <section class="card stack">
                <h2>{t("chat.title")}</h2>
                <Chat view={view} />
              </section>
            )}
          </div>
        </div>
        <div class="lobby-start">
          <EveningLine view={view} />
          <Notices view={view} />
          <ReportOffer view={view} />
          {!can(view, "start") && <OwnLooks view={view} />}
          {view.you.screenKey && settings.sound === "screen" && (
            <div class="note stack">
              <p>{t("screen.needed")}</p>
              <div class="row">
                <ScreenLink view={view} />
              </div>
            </div>
          )}
          {can(view, "start") ? (
            <Button
              look="primary"
              icon="play"
              aria-busy={starting}
              onClick={() => send("game:start", {})}
            >
              {t("lobby.start")}
            </Button>
          ) : view.you.id ? (
            <p class="waiting" role="status">
              {rich("lobby.waiting", { name: <PlayerName view={view} id={view.hostId} /> })}
            </p>
          ) : (
            <TakeSeat view={view} />
          )}
        </div>
      </main>
    </div>
  );
}
