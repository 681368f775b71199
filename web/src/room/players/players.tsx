import type { ComponentChildren } from "preact";
import { hasCompany, playersOf, type ViewProps } from "../../client/view";
import { Animal } from "../../content/animal";
import { Icon } from "../../ui/icon";
import { Name } from "../../ui/text";
import { Reaction } from "../chat/reactions";
import { shownName } from "../paper/names";
import { t } from "../strings";
import { Medal } from "./medal";

const CROWD = 12;

type Props = ViewProps & { toolsFor?(playerId: string): ComponentChildren };

export function Players({ view, toolsFor }: Props) {
  // A TV shows who is here. The absent keep their seats all the same.
  const players = playersOf(view).filter(({ connected }) => connected || !view.you.screen);
  const title = t("players.title", { count: players.length });
  const shared = hasCompany(view);
  const tag = (text: string, look = "") => <span class={`tag ${look}`}>{text}</span>;
  return (
    <>
      <h2 class="players-title">{title}</h2>
      <ul
        class={players.length > CROWD ? "players crowd" : "players"}
        tabIndex={0}
        aria-label={title}
      >
        {players.map(({ id, ...player }) => {
          const place = view.winners.find((winner) => winner.playerId === id)?.place;
          const wins = (player.wins ?? 0) + Number(place === 1);
          const answered = view.you.answeredBy?.includes(id);
          const state = player.connected ? (answered ? "answered" : undefined) : "absent";
          return (
            <li key={id} data-colour={player.colour} class={state}>
              {answered && (
                <span role="img" aria-label={t("players.answered")}>
                  <Icon name="check" />
                </span>
              )}
              <Animal of={player} />
              <Name>{player.name}</Name>
              {player.personality && (
                <span class="tag bot">
                  <Icon name="bot" />
                  <span class="unseen">{t("players.bot")}</span>
                  {t(`bot.${player.personality}`)}
                </span>
              )}
              {place && <Medal place={place} />}
              {view.games > Number(view.phase !== "lobby") &&
                wins > 0 &&
                tag(t("players.wins", { count: wins }))}
              {shared && id === view.you.id && tag(t("players.you"))}
              {shared && id === view.hostId && tag(t("players.host"))}
              {id === view.callerId && tag(t("players.calling"), "strong")}
              {player.waiting &&
                !place &&
                view.phase !== "over" &&
                tag(t(`players.waiting.${view.settings.variant}`), "close")}
              {player.muted && tag(t("players.muted"))}
              {!player.connected && tag(t("players.offline"), "warning")}
              <Reaction reaction={player.reaction} />
              {toolsFor?.(id)}
            </li>
          );
        })}
        {view.paperWins.map(({ name, paper, wins }) => (
          <li key={`paper ${name}`}>
            <Icon name="paper" />
            <Name>{shownName({ name, paper })}</Name>
            {tag(t("players.wins", { count: wins }))}
            {tag(t("paper.onPaper"))}
          </li>
        ))}
      </ul>
    </>
  );
}
