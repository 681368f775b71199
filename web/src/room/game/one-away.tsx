import { useRef } from "preact/hooks";
import type { View } from "../../base/protocol";
import type { ViewProps } from "../../client/view";
import { Animal } from "../../content/animal";
import { PlayerName } from "../players/player-name";
import { t } from "../strings";

const NAMED = 2;

/** Those who play elsewhere and need one more call, the latest to get there first. */
export function useOneAway({ players, winners, you, phase }: View): string[] {
  const known = useRef<string[]>([]);
  const waits = (id: string) =>
    phase !== "over" &&
    players[id]?.waiting &&
    ![...winners, ...you.boards].some(({ playerId }) => playerId === id);
  const fresh = Object.keys(players).filter((id) => !known.current.includes(id));
  known.current = [...fresh, ...known.current].filter(waits);
  return known.current;
}

export function OneAway({ view, ids }: ViewProps & { ids: string[] }) {
  return (
    <p class="one-away">
      <b>{t(`players.waiting.${view.settings.variant}`)}</b>
      {ids.slice(0, NAMED).map((id) => (
        <span key={id}>
          <Animal of={view.players[id]} />
          <PlayerName view={view} id={id} />
        </span>
      ))}
      {ids.length > NAMED && <b>+{ids.length - NAMED}</b>}
    </p>
  );
}
