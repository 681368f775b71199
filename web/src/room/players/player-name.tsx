import type { ViewProps } from "../../client/view";
import { Name } from "../../ui/text";

export function PlayerName({ view, id }: ViewProps & { id: string }) {
  return <Name>{view.players[id]?.name ?? ""}</Name>;
}
