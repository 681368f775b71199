import { useRef } from "preact/hooks";
import type { View } from "../base/protocol";
import { go } from "../base/router";
import { can, playersOf } from "../client/view";
import { SoundNotice } from "../sound/sound-notice";
import { isUnlocked } from "../sound/unlock";
import { Button } from "../ui/button";
import { MissingScreen } from "./big-screen/missing-screen";
import { callsForClass, VoiceWarning } from "./game/voice-warning";
import { waitingNews } from "./game/waiting";
import { PlayerName } from "./players/player-name";
import { useSkin } from "./skin";
import { rich, t } from "./strings";

export function Notices({ view, withoutSound }: { view: View; withoutSound?: boolean }) {
  const isAudible = useIsAudible(view);
  // A phone has this in its banner.
  const waiting = view.you.screen && waitingNews(view);
  return (
    <div class="notices" role="status">
      <Absences view={view} />
      {waiting && (
        <p class="note">
          <span>{waiting}</span>
        </p>
      )}
      <MissingScreen />
      {isAudible && callsForClass(view) && <VoiceWarning view={view} />}
      {isAudible && !withoutSound && <SoundNote view={view} />}
    </div>
  );
}

/** Whether this device says the calls. */
export function useIsAudible(view: View): boolean {
  const { isSilent } = useSkin().voice;
  return Boolean(view.you.speaks) && view.settings.calling !== "none" && !isSilent?.(view);
}

/** Whether this device would say the calls, if only it had been tapped. */
export const useNeedsTap = (view: View) => useIsAudible(view) && !isUnlocked.value;

export function SoundNote({ view }: { view: View }) {
  const hasSoundCheckInSight = view.phase === "lobby" && !can(view, "manage");
  return (
    <SoundNotice
      language={view.language}
      words={useSkin().voice.words(view)}
      // Every number is shown, and has a clip.
      withoutWarning={view.deck === "numbers" || callsForClass(view) || hasSoundCheckInSight}
      isUnderWay={view.called.length > 0}
    />
  );
}

function Absences({ view }: { view: View }) {
  const absent = useMissedPlayers(view);
  const host = absent.find(({ id }) => id === view.hostId);
  const named = host ?? absent[0];
  if (!named) return null;
  const name = <PlayerName view={view} id={named.id} />;
  return (
    <p class="note">
      <span>
        {host || absent.length === 1
          ? rich(host ? `players.hostOffline.${withoutHost(view)}` : "players.isOffline", { name })
          : t("players.areOffline", { count: absent.length })}
      </span>
    </p>
  );
}

/** Whoever holds the game up, or dropped out of it. Not those who went home rounds ago. */
function useMissedPlayers(view: View) {
  const seenHere = useRef(new Set<string>()).current;
  const players = playersOf(view);
  for (const { id, connected } of players) if (connected && !view.you.screen) seenHere.add(id);
  const isMissed = (id: string) => id === view.hostId || id === view.callerId || seenHere.has(id);
  return players.filter(({ id, connected }) => !connected && isMissed(id));
}

function withoutHost({ phase, settings: { calling }, paused }: View) {
  const isBetweenGames = phase === "lobby" || phase === "over";
  if (calling === "rotating") return isBetweenGames || paused ? "lent" : "goesOn";
  return isBetweenGames || paused || calling === "host" ? "waits" : "goesOn";
}

/** Offers a watcher a seat, unless the room is locked. */
export function TakeSeat({ view }: { view: View }) {
  if (view.locked) return <p class="waiting">{t("watch.watching")}</p>;
  return (
    <Button
      look={view.phase === "lobby" ? "primary" : "plain"}
      onClick={() => go(`r/${view.code}`, "replace")}
    >
      {t("watch.takeSeat")}
    </Button>
  );
}
