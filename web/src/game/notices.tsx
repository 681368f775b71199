import { rich, t } from "../i18n";
import type { View } from "../protocol";
import { currentWords } from "../sound/announcer";
import { SoundNotice } from "../sound/sound-notice";
import { PlayerName, playersOf } from "./view";

export function Notices({ view }: { view: View }) {
  return (
    <div class="notices" role="status">
      <Absences view={view} />
      <SoundNotice tongue="th" words={currentWords(view)} isUnderWay={view.called.length > 0} />
    </div>
  );
}

function Absences({ view }: { view: View }) {
  const absent = playersOf(view).filter(({ connected }) => !connected);
  const host = absent.find(({ id }) => id === view.hostId);
  const named = host ?? absent[0];
  if (!named) return null;
  const name = <PlayerName view={view} id={named.id} />;
  return (
    <p class="note">
      {host || absent.length === 1
        ? rich(host ? "players.hostOffline" : "players.isOffline", { name })
        : t("players.areOffline", { count: absent.length })}
    </p>
  );
}
