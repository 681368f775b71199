import type { View } from "../../base/protocol";
import { playersOf, type ViewProps } from "../../client/view";
import { Animal } from "../../content/animal";
import { shownName } from "../paper/names";
import { Medal } from "../players/medal";
import { Person } from "../players/person";
import { t } from "./strings";
import { isOwn } from "./wins";

const MOST_WINNERS = 5;
const MOST_IN_A_COLUMN = 3;

type Row = { id: string; name: string; place?: number };

/** Friends and families all stand in it. In a class or at a party, nobody is shown to have lost. */
function rowsOf(view: View): Row[] {
  const listsAll = view.friends || (view.settings.sameScreen && view.settings.hostPlays);
  const winners = view.winners
    .filter((winner, at) => listsAll || at < MOST_WINNERS || isOwn(winner, view))
    .map((winner) => ({ id: winner.playerId, name: shownName(winner), place: winner.place }));
  const others = playersOf(view)
    .filter(({ id }) => listsAll && winners.every((winner) => winner.id !== id))
    .sort((a, b) => (b.wins ?? 0) - (a.wins ?? 0));
  return [...winners, ...others];
}

/** This game's places, and the games that each has won in this room. `besides` are shown above. */
export function Standings({ view, besides }: ViewProps & { besides: number }) {
  const rows = rowsOf(view);
  if (rows.length <= Math.max(1, besides)) return null;
  return (
    <ol
      class={rows.length > MOST_IN_A_COLUMN ? "standings long" : "standings"}
      aria-label={t("ending.standings")}
    >
      {rows.map(({ id, name, place }) => {
        const wins = (view.players[id]?.wins ?? 0) + Number(place === 1);
        return (
          <li key={id} aria-current={id === view.you.id && !view.settings.sameScreen}>
            {place ? <Medal place={place} /> : <span class="no-medal" />}
            <Animal of={view.players[id]} />
            <Person name={name} />
            {wins > 0 && <span class="tag">{t("players.wins", { count: wins })}</span>}
          </li>
        );
      })}
    </ol>
  );
}
