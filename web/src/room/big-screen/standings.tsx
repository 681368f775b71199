import type { ViewProps } from "../../client/view";
import { holdsClaims } from "../paper/claims";
import { More, Place, sizeOf, Winner } from "./people";
import { winKey } from "./programme";
import { t } from "./strings";

const MOST_WINNERS = 4;
/** With the podium's three places, ten winners are named at the end. */
const MOST_RUNNERS_UP = 7;

/** The winners so far, by place. The first `skipped` places are shown elsewhere. */
export function Standings({ view, skipped }: ViewProps & { skipped: number }) {
  const winners = view.winners.filter(({ place }) => place > skipped);
  const most = skipped ? MOST_RUNNERS_UP : MOST_WINNERS;
  if (!winners.length) return null;
  return (
    <ol class="show-chips show-standings" data-size={sizeOf(winners)} aria-label={t("win.winners")}>
      {winners.slice(0, most).map((winner) => (
        <li key={winKey(winner)}>
          <Place place={winner.place} />
          <Winner view={view} winner={winner} />
        </li>
      ))}
      <More count={winners.length - most} />
    </ol>
  );
}

/** So that a child who has shouted sees that she was heard. */
export function HeldClaims({ view }: ViewProps) {
  const { claims } = view;
  if (!holdsClaims(view) || !claims.length) return null;
  const numbers = claims.slice(-MOST_WINNERS).map(({ number }) => number);
  return (
    <ul class="show-chips" role="status">
      <li class="show-label">{t("show.held", { numbers: numbers.join(", ") })}</li>
      <More count={claims.length - numbers.length} />
    </ul>
  );
}
