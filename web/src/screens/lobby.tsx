import { Button } from "../components/button";
import { Invite } from "../components/invite";
import { Notices } from "../game/notices";
import { Players } from "../game/players";
import { RoomBar } from "../game/room-bar";
import { can, PlayerName } from "../game/view";
import { rich, t } from "../i18n";
import { isUnsent } from "../net/outbox";
import { send } from "../net/session";
import type { View } from "../protocol";
import { SoundCheck } from "../voices/sound-check";

export function Lobby({ view }: { view: View }) {
  const { settings } = view;
  const starting = isUnsent("game:start");
  // A same-screen game starts by itself, and its lobby would only flash.
  if (starting && settings.sameScreen) return <RoomBar view={view} />;
  return (
    <div class="room">
      <RoomBar view={view} />
      <main class="lobby">
        <div class="lobby-cards">
          {!settings.sameScreen && (
            <section class="card stack">
              <h2>{t("lobby.invite")}</h2>
              <Invite code={view.code} />
            </section>
          )}
          <section class="card stack">
            <Players view={view} />
            <p class="muted">
              {t(`settings.mode.${settings.mode}`)} · {t("settings.calling")}:{" "}
              {t(`settings.calling.${settings.calling}`)}
            </p>
            <SoundCheck tongue="th" view={view} />
          </section>
        </div>
        <div class="lobby-start">
          <Notices view={view} />
          {can(view, "start") ? (
            <Button
              look="primary"
              icon="play"
              aria-busy={starting}
              onClick={() => send("game:start", {})}
            >
              {t("lobby.start")}
            </Button>
          ) : (
            <p class="waiting" role="status">
              {rich("lobby.waiting", { name: <PlayerName view={view} id={view.hostId} /> })}
            </p>
          )}
        </div>
      </main>
    </div>
  );
}
