/** An evening's title, rounds and prizes. */
import type { ViewProps } from "../../client/view";
import { Icon } from "../../ui/icon";
import { Name } from "../../ui/text";
import { roundLabel } from "../evening/line";
import { prizeOf } from "../evening/rounds";
import { Fit } from "./fit";
import { t } from "./strings";

const MOST_TIED = 3;

export function Title({ view }: ViewProps) {
  const { settings } = view;
  const prize = prizeOf(view);
  return (
    <h1>
      {settings.title ? <Name>{settings.title}</Name> : t(`variant.${settings.variant}`)}
      {settings.prizes.length > 0 && ` · ${roundLabel(view)}`}
      {prize && [" · ", <Name key="prize">{prize}</Name>]}
    </h1>
  );
}

export function Prize({ view }: ViewProps) {
  const prize = prizeOf(view);
  if (!prize) return null;
  return (
    <Fit class="show-prize">
      <p class="show-ribbon">
        <Icon name="gift" />
        <Name>{prize}</Name>
      </p>
    </Fit>
  );
}

/** Who came first in the latest rounds. For when a round has just ended, and so is the last. */
export function Rounds({ view: { rounds, round } }: ViewProps) {
  return (
    <section class="show-list show-rounds">
      <h2>{t("win.winners")}</h2>
      <Fit>
        <ol>
          {rounds.map(({ prize, winners, firsts }, at) => {
            const names = winners.filter(({ place }) => place === 1).map(({ name }) => name);
            const count = firsts ?? names.length;
            const more = count > MOST_TIED ? ` +${count - MOST_TIED}` : "";
            return (
              <li key={at}>
                <small>
                  {t("evening.round", { round: round - rounds.length + 1 + at })}
                  {prize && [" · ", <Name key="prize">{prize}</Name>]}
                </small>
                <Name>{names.slice(0, MOST_TIED).join(", ") + more || "–"}</Name>
              </li>
            );
          })}
        </ol>
      </Fit>
    </section>
  );
}
