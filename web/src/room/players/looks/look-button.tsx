import type { ComponentChildren } from "preact";
import type { ViewProps } from "../../../client/view";
import { Animal } from "../../../content/animal";
import { Icon } from "../../../ui/icon";
import { lazy } from "../../../ui/lazy";
import { Opener } from "../../../ui/opener";
import { t } from "../../strings";

const Picker = lazy(() => import("./picker"));

type Props = ViewProps & { playerId: string; label?: string; children?: ComponentChildren };

/** A player's animal, as a button that changes it. `children` is its text, if it has room for one. */
export function LookButton({ view, playerId, label, children }: Props) {
  const player = view.players[playerId];
  return (
    <Opener
      class={children ? "button plain look" : "button quiet look"}
      label={children ? undefined : (label ?? t("look.changeOf", { name: player?.name ?? "" }))}
      opens={(close) => <Picker view={view} playerId={playerId} onClose={close} />}
    >
      <span class="look-sign">
        <Animal of={player} />
        <Icon name="pencil" />
      </span>
      {children}
    </Opener>
  );
}
