/** Players and winners, with their animals. */
import type { ComponentChildren } from "preact";
import type { View, WinnerView } from "../../base/protocol";
import { playersOf, type ViewProps } from "../../client/view";
import { Animal } from "../../content/animal";
import { Icon } from "../../ui/icon";
import { Person } from "../players/person";
import { Fit } from "./fit";
import { t } from "./strings";

export type Player = ReturnType<typeof playersOf>[number];

/** Who is here to play. The absent keep their seats all the same. */
export const audienceOf = (view: View) =>
  playersOf(view).filter(
    ({ id, connected }) => connected && (view.settings.hostPlays || id !== view.hostId),
  );

/** Who needs one more for a first win. */
export function waitingOf(view: View): Player[] {
  const winners = new Set(view.winners.map(({ playerId }) => playerId));
  return audienceOf(view).filter(({ id, waiting }) => waiting && !winners.has(id));
}

/** For style sheets: a lone winner is a star, a few get a row each, and many make a list. */
export const sizeOf = ({ length }: WinnerView[]) =>
  length === 1 ? "one" : length <= 3 ? "few" : "many";

export const More = ({ count }: { count: number }) =>
  count > 0 ? <li class="show-more">+{count}</li> : null;

const A_CLASS = 42;
const NEWEST = 23;

type CrowdProps = { players: Player[]; below?(player: Player): ComponentChildren };

/** A whole class. Of more, the newest show, so that each sees themselves arrive. */
export function Crowd({ players, below }: CrowdProps) {
  if (!players.length) return null;
  const most = players.length > A_CLASS ? NEWEST : A_CLASS;
  return (
    <Fit class="show-crowd">
      <ul>
        <More count={players.length - most} />
        {players.slice(-most).map((player) => (
          <li key={player.id} data-colour={player.colour}>
            <Animal of={player} />
            <Person name={player.name} />
            {below?.(player)}
          </li>
        ))}
      </ul>
    </Fit>
  );
}

export function Place({ place }: { place: number }) {
  return (
    <span class="show-place" data-place={place} role="img" aria-label={t("win.place", { place })}>
      {place}
    </span>
  );
}

export function Winner({ view, winner }: ViewProps & { winner: WinnerView }) {
  return (
    <>
      {winner.paper ? (
        <span class="animal show-paper">
          <Icon name="card" />
        </span>
      ) : (
        <Animal of={view.players[winner.playerId]} />
      )}
      <Person name={winner.name} />
    </>
  );
}
