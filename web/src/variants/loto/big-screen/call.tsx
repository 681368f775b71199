/** The ball that was drawn, the few before it, and who is waiting for one more. */

import { useEffect, useRef } from "preact/hooks";
import type { View } from "../../../base/protocol";
import type { ViewProps } from "../../../client/view";
import { Animal } from "../../../content/animal";
import { Clock } from "../../../room/big-screen/clock";
import { Fit } from "../../../room/big-screen/fit";
import { audienceOf, Crowd, More, waitingOf } from "../../../room/big-screen/people";
import { t as ts } from "../../../room/big-screen/strings";
import { Person } from "../../../room/players/person";
import { numberWords } from "../phrases";
import { t } from "../strings";
import { stir } from "./sounds";
import { Verse } from "./verse";

const EARLIER_BALLS = 4;
const MOST_WAITING = 8;
const ROLL_SECONDS = 1;

/** A verse's rhyme wants its number at once, and a quick automatic caller has no time to spare. */
export function rollSeconds({ settings: { verses, calling, interval } }: View): number {
  const isQuick = calling === "auto" && interval < 3 * ROLL_SECONDS;
  return verses !== "none" || isQuick ? 0 : ROLL_SECONDS;
}

function Ball({ symbol }: { symbol: string }) {
  return (
    <span class="show-ball" data-tens={Math.min(8, Math.floor(Number(symbol) / 10))}>
      <span translate={false}>{symbol}</span>
    </span>
  );
}

export function Call({ view }: ViewProps) {
  const symbol = view.called.at(-1);
  const hasBag = view.settings.calling === "none";
  return (
    <div
      class="show-draw"
      data-bag={hasBag}
      data-verses={view.settings.verses !== "none"}
      style={{ "--roll": `${rollSeconds(view)}s` }}
    >
      {view.verse ? (
        <Verse view={view} verse={view.verse} />
      ) : symbol ? (
        <div class="show-drawn">
          <div key={symbol} class="show-latest" aria-live="polite">
            <Ball symbol={symbol} />
            <p class="show-ribbon" lang="vi" translate={false}>
              {numberWords(symbol, view)}
            </p>
          </div>
          <ol class="show-earlier" aria-label={t("game.called", { count: view.called.length })}>
            {view.called
              .slice(-1 - EARLIER_BALLS, -1)
              .reverse()
              .map((earlier) => (
                <li key={earlier}>
                  <Ball symbol={earlier} />
                </li>
              ))}
          </ol>
          <Clock view={view} />
        </div>
      ) : (
        <div class="show-ready">
          <div>
            <h2 class={hasBag ? "show-ribbon" : "show-shout"}>
              {ts(hasBag ? "show.bag" : "show.ready")}
            </h2>
            <Clock view={view} />
          </div>
          <Crowd players={audienceOf(view)} />
        </div>
      )}
      <Waiting view={view} />
    </div>
  );
}

function Waiting({ view }: ViewProps) {
  const waiting = waitingOf(view);
  const count = waiting.length;
  const counted = useRef(count);
  useEffect(() => {
    const hasGrown = count > counted.current;
    counted.current = count;
    if (hasGrown) return stir();
  }, [count]);
  if (!count) return null;
  return (
    <section class="show-cho">
      <h2 key={count} class="show-shout" lang="vi" translate={false}>
        {t("players.waiting.loto")}!
      </h2>
      <Fit>
        <ul class="show-chips show-waiting">
          {waiting.slice(0, MOST_WAITING).map((player) => (
            <li key={player.id}>
              <Animal of={player} />
              <Person name={player.name} />
            </li>
          ))}
          <More count={count - MOST_WAITING} />
        </ul>
      </Fit>
    </section>
  );
}

/** Stays in sight during a win, for whoever has yet to cross it. */
export function LatestBall({ view }: ViewProps) {
  const number = view.called.at(-1);
  if (!number) return null;
  return (
    <ul class="show-chips">
      <li class="show-label">{t("loto.lastCalled", { number })}</li>
    </ul>
  );
}
