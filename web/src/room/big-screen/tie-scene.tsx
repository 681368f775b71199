import { useEffect } from "preact/hooks";
import type { TieView } from "../../base/protocol";
import type { ViewProps } from "../../client/view";
import { Fit } from "./fit";
import { More, Winner } from "./people";
import { TIE_MS } from "./programme";
import { drumRoll } from "./sounds";
import { t } from "./strings";
import { useSteps } from "./use-steps";

const MOST_NAMES = 12;
const HOPS = 12;
/** The light slows down, and its hops add up to the scene's time. */
const WAITS = Array.from({ length: HOPS }, (_, hop) => (TIE_MS * (hop + 6.5)) / (HOPS * 12));

/** The server has already drawn. A light runs round the tied names, and stops on its choice. */
export function TieScene({ view, tie }: ViewProps & { tie: TieView }) {
  const passed = useSteps(WAITS);
  useEffect(() => drumRoll(TIE_MS / 1000), []);
  const tied = tie.among.flatMap(
    (id) => view.winners.find(({ playerId }) => playerId === id) ?? [],
  );
  const drawnAt = tied.findIndex(({ playerId }) => playerId === tie.playerId);
  const first = drawnAt - (drawnAt % MOST_NAMES);
  const shown = tied.slice(first, first + MOST_NAMES);
  const litAt = (drawnAt - first + (shown.length - 1) * (HOPS - passed)) % shown.length;
  return (
    <div class="show-tie">
      <h2 class="show-ribbon">{t("show.tie")}</h2>
      <Fit>
        <ul>
          {shown.map((winner, at) => (
            <li
              key={winner.playerId}
              class={at !== litAt ? undefined : passed < HOPS ? "lit" : "chosen"}
            >
              <Winner view={view} winner={winner} />
            </li>
          ))}
          <More count={tied.length - shown.length} />
        </ul>
      </Fit>
    </div>
  );
}
