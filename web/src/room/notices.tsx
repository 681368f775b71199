import { useRef } from "preact/hooks";
import type { View } from "../base/protocol";
import { go } from "../base/router";
import { playersOf } from "../client/view";
import { SoundNotice } from "../sound/sound-notice";
import { Button } from "../ui/button";
import { PlayerName } from "./player-name";
import { useSkin } from "./skin";
import { rich, t } from "./strings";

export function Notices({ view }: { view: View }) {
  const { words, isSilent } = useSkin();
  const isAudible = view.you.speaks && view.settings.calling !== "none" && !isSilent?.(view);
  return (
    <div class="notices" role="status">
      <Absences view={view} />
      {isAudible && (
        <SoundNotice
          language={view.language}
          words={words(view)}
          isList={view.deck === "words"}
          isUnderWay={view.called.length > 0}
        />
      )}
    </div>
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
      {host || absent.length === 1
        ? rich(host ? `players.hostOffline.${withoutHost(view)}` : "players.isOffline", { name })
        : t("players.areOffline", { count: absent.length })}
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
