import { Button } from "../components/button";
import { Name } from "../components/text";
import { t } from "../i18n";
import { send } from "../net/session";
import type { View } from "../protocol";
import { can, hasCompany, playersOf } from "./view";
import { Medal } from "./win";

export function Players({ view, manage }: { view: View; manage?: boolean }) {
  const players = playersOf(view);
  const title = t("players.title", { count: players.length });
  const shared = hasCompany(view);
  return (
    <>
      <h2>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <ul class="players" tabIndex={0} aria-label={title}>
        {players.map(({ id, name, number, connected }) => {
          const place = view.winners.find((winner) => winner.playerId === id)?.place;
          const hasClue = Boolean(view.you.clueSeats?.includes(id));
          return (
            <li key={id} data-seat={number % 4} class={connected ? undefined : "absent"}>
              <Name>{name}</Name>
              {place && <Medal place={place} />}
              {shared && id === view.you.id && <span class="tag">{t("players.you")}</span>}
              {shared && id === view.hostId && <span class="tag">{t("players.host")}</span>}
              {id === view.callerId && <span class="tag strong">{t("players.calling")}</span>}
              {!connected && <span class="tag warning">{t("players.offline")}</span>}
              {manage && shared && can(view, "manage") && (
                <Button
                  icon="text"
                  label={t("players.clue", { name })}
                  aria-pressed={hasClue}
                  onClick={() => send("seat:clue", { playerId: id, given: !hasClue }, `clue ${id}`)}
                />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
