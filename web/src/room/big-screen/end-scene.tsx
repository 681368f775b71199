import { useEffect, useState } from "preact/hooks";
import type { ViewProps } from "../../client/view";
import { playersOf } from "../../client/view";
import { Icon } from "../../ui/icon";
import { isUnwon } from "../evening/rounds";
import { Prize } from "./evening";
import { Fit } from "./fit";
import { audienceOf, Crowd, More, Place, sizeOf, Winner } from "./people";
import { PODIUM_PLACES, winKey } from "./programme";
import { finale } from "./sounds";
import { t } from "./strings";

const MOST_ON_A_STEP = 10;
const NAMES_A_PAGE = { alone: 32, underPodium: 18 };
const PAGE_MS = 6000;

export function EndScene({ view }: ViewProps) {
  useEffect(finale, []);
  const { stars } = view.you.show ?? {};
  // A child whose phone has gone to sleep has still earned their stars.
  const players = stars ? playersOf(view).filter(({ id }) => stars[id]) : [];
  const crowd = players.length || view.winners.length ? players : audienceOf(view);
  const total = view.settings.prizes.length;
  const page = usePage(crowd, NAMES_A_PAGE[view.winners.length ? "underPodium" : "alone"]);
  return (
    <div class="show-end" data-crowd={crowd.length > 0} data-podium={view.winners.length > 0}>
      <h2 class="show-ribbon">
        {isUnwon(view)
          ? t("show.unwon")
          : view.round < total
            ? t("show.nextRound", { round: view.round + 1, total })
            : t(stars ? "show.wellDone" : "show.thanks")}
      </h2>
      {view.winners.length > 0 && <Podium view={view} />}
      {view.winners.length > 0 && !stars && <Prize view={view} />}
      {crowd.length > 0 && (
        <Crowd players={page} below={({ id }) => stars?.[id] && <Stars count={stars[id]} />} />
      )}
    </div>
  );
}

/** A crowd too large for one screen takes turns, in pages of one size. */
function usePage<T>(all: T[], most: number): T[] {
  const pages = Math.ceil(all.length / most);
  const [turned, setTurned] = useState(0);
  useEffect(() => {
    if (pages < 2) return;
    const timer = setInterval(() => setTurned((was) => was + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);
  const edge = (page: number) => Math.round((page * all.length) / pages);
  return pages ? all.slice(edge(turned % pages), edge((turned % pages) + 1)) : all;
}

function Podium({ view }: ViewProps) {
  const steps = Array.from({ length: PODIUM_PLACES }, (_, at) =>
    view.winners.filter(({ place }) => place === at + 1),
  );
  return (
    <ol class="show-podium" aria-label={t("win.winners")}>
      {steps
        .filter((winners) => winners.length)
        .map((winners, at) => (
          <li key={at} data-place={at + 1} data-size={sizeOf(winners)}>
            <Fit>
              <ul>
                {winners.slice(0, MOST_ON_A_STEP).map((winner) => (
                  <li key={winKey(winner)}>
                    <Winner view={view} winner={winner} />
                  </li>
                ))}
                <More count={winners.length - MOST_ON_A_STEP} />
              </ul>
            </Fit>
            <p class="show-step">
              <Place place={at + 1} />
            </p>
          </li>
        ))}
    </ol>
  );
}

/** No empty outlines: they would show what a child didn't get. */
function Stars({ count }: { count: number }) {
  return (
    <span class="show-stars" role="img" aria-label={t("show.stars", { count })}>
      {Array.from({ length: count }, (_, at) => (
        <Icon key={at} name="star" />
      ))}
    </span>
  );
}
