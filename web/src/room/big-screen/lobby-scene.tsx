import { useEffect, useRef } from "preact/hooks";
import type { ViewProps } from "../../client/view";
import { audienceOf, Crowd } from "./people";
import { pop } from "./sounds";
import { t } from "./strings";

export function LobbyScene({ view }: ViewProps) {
  const players = audienceOf(view);
  const count = players.length;
  const counted = useRef(count);
  useEffect(() => {
    if (count > counted.current) pop(count);
    counted.current = count;
  }, [count]);
  return (
    <div class="show-lobby">
      <h2 class="show-ribbon">{count ? t("players.title", { count }) : t("show.nobodyYet")}</h2>
      <Crowd players={players} />
    </div>
  );
}
