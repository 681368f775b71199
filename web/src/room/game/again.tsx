/** A guest can't start another game, and so asks for one. */
import type { View } from "../../base/protocol";
import { isUnsent, send } from "../../client/session";
import { can, playersOf, type ViewProps } from "../../client/view";
import { Animal } from "../../content/animal";
import { Button } from "../../ui/button";
import { Person } from "../players/person";
import { PlayerName } from "../players/player-name";
import { rich, t } from "./strings";

const MOST_NAMED = 2;

/** An evening with prizes has its rounds planned. */
export const mayAsk = (view: View) =>
  Boolean(view.you.id) && !can(view, "manage") && !view.settings.prizes.length;

export function AskButton({ view, isLoud }: ViewProps & { isLoud: boolean }) {
  const hasAsked = view.players[view.you.id ?? ""]?.wantsAnother || isUnsent("game:another");
  return (
    <Button
      look={isLoud && !hasAsked ? "primary" : "plain"}
      icon={hasAsked ? "check" : undefined}
      data-testid="ask-again"
      aria-disabled={hasAsked}
      // Quietly, since the next game may have begun by the time that it arrives.
      onClick={() => hasAsked || send("game:another", {}, "another", true)}
    >
      <span>
        {hasAsked
          ? rich("ending.asked", { name: <PlayerName view={view} id={view.hostId} /> })
          : t("ending.ask")}
      </span>
    </Button>
  );
}

/** The others who have asked. */
export function Askers({ view }: ViewProps) {
  const askers = playersOf(view).filter(
    ({ id, wantsAnother }) => wantsAnother && id !== view.you.id,
  );
  return (
    <p class="askers" role="status">
      {askers.length > 0 && t("ending.wantAnother")}
      {askers.slice(0, MOST_NAMED).map((asker) => (
        <span key={asker.id}>
          <Animal of={asker} />
          <Person name={asker.name} />
        </span>
      ))}
      {askers.length > MOST_NAMED && <b>+{askers.length - MOST_NAMED}</b>}
    </p>
  );
}
