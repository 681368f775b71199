import type { ComponentChildren } from "preact";
import type { View } from "../../base/protocol";
import { playersOf, type ViewProps } from "../../client/view";
import { Animal } from "../../content/animal";
import { Icon } from "../../ui/icon";
import { Person } from "../players/person";
import { t } from "./strings";
import "./friends.css";

/** With more, there is room only for animals and signs. */
const MOST_NAMED = 2;
const SIGNS = { thinking: "more", answered: "check", right: "star", calling: "dice" } as const;

/** A wrong answer has no sign: a friend is told only the good news. */
function stateOf({ friends, phase, players, callerId, settings }: View, id: string) {
  if (friends?.right.includes(id)) return "right";
  if (friends?.answered.includes(id)) return "answered";
  if (!players[id]?.connected) return undefined;
  // Answers are told only where the reveal waits for them.
  if (phase === "selecting") return settings.autoReveal ? "thinking" : undefined;
  return id === callerId ? "calling" : undefined;
}

/** How the turn is going for those whose boards are on other screens. `children` share its row. */
export function Friends({ view, children }: ViewProps & { children: ComponentChildren }) {
  const isHere = (id: string) => view.you.boards.some(({ playerId }) => playerId === id);
  const others = view.friends ? playersOf(view).filter(({ id }) => !isHere(id)) : [];
  if (!others.length || !view.you.boards.length || view.phase === "over") return <>{children}</>;
  const isAlone = others.length === 1;
  return (
    <div class={others.length > MOST_NAMED ? "with-friends many" : "with-friends"}>
      <ul class="friends" aria-label={t("friends.title")}>
        {others.map(({ id, ...player }) => {
          const state = stateOf(view, id);
          const isClose = player.waiting && view.winners.every(({ playerId }) => playerId !== id);
          return (
            <li key={id} data-state={state} data-away={!player.connected}>
              <Animal of={player} />
              <span class={others.length > MOST_NAMED ? "unseen" : "contents"}>
                <Person name={player.name} />
              </span>
              {state && (
                <span key={state} class="state">
                  <Icon name={SIGNS[state]} />
                  <span class={isAlone ? undefined : "unseen"}>{t(`friends.${state}`)}</span>
                </span>
              )}
              {isClose && <b>{t("players.waiting.thai")}</b>}
            </li>
          );
        })}
      </ul>
      {children}
    </div>
  );
}
