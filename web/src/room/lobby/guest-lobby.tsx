import type { ViewProps } from "../../client/view";
import { SoundCheck } from "../../stores/recordings/sound-check";
import { Name } from "../../ui/text";
import { Notices, TakeSeat, useNeedsTap } from "../notices";
import { LookButton } from "../players/looks/look-button";
import { PlayerName } from "../players/player-name";
import { Players } from "../players/players";
import { ReportOffer } from "../report-offer";
import { useSkin } from "../skin";
import { Occasion } from "./occasion";
import { rich, t } from "./strings";

/** Their own animal, who else is here, and what happens next. */
export function GuestLobby({ view }: ViewProps) {
  const { InLobby } = useSkin();
  const { id } = view.you;
  const needsTap = useNeedsTap(view);
  return (
    <main class="lobby guest">
      <div class="lobby-cards">
        <div class="stack">
          <Occasion view={view} />
          {id && (
            <section class="own-animal">
              <LookButton view={view} playerId={id} label={t("look.change")} />
              <p>{rich("lobby.youAreIn", { name: <Name>{view.players[id]?.name ?? ""}</Name> })}</p>
            </section>
          )}
          {InLobby && <InLobby view={view} />}
          <section class="stack company">
            <Players view={view} />
          </section>
          <SoundCheck language={view.language} view={view} withoutButton={needsTap} />
        </div>
      </div>
      <div class="lobby-start">
        <Notices view={view} />
        <ReportOffer view={view} />
        {id ? (
          <p class="waiting" role="status">
            {rich("lobby.waiting", { name: <PlayerName view={view} id={view.hostId} /> })}
          </p>
        ) : (
          <TakeSeat view={view} />
        )}
      </div>
    </main>
  );
}
