import { useEffect, useRef, useState } from "preact/hooks";
import type { ViewProps } from "../../client/view";
import { Animal } from "../../content/animal";
import { Name } from "../../ui/text";
import { Fit } from "./fit";
import { t } from "./strings";

const SHOWN_MS = 7000;
/** In a rush the oldest are passed over, so that a greeting isn't shown minutes late. */
const MOST_WAITING = 5;

/**
 * Chat, a message at a time, in a place of its own. Mount it when the host allows it: what was said
 * before then was not meant for the room. While it `waits`, messages are kept for later.
 */
export function Greetings({ view, waits }: ViewProps & { waits: boolean }) {
  const [done, setDone] = useState(view.chat.at(-1)?.id ?? 0);
  const unseen = view.chat.filter(
    ({ id, playerId }) => id > done && !view.players[playerId]?.muted,
  );
  const greeting = waits ? undefined : unseen[0];
  const overdue = useRef(0);
  overdue.current = unseen.at(-1 - MOST_WAITING)?.id ?? 0;
  useEffect(() => {
    if (!greeting) return;
    const timer = setTimeout(() => setDone(Math.max(greeting.id, overdue.current)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [greeting?.id]);
  return (
    <div class="show-greetings" role="log" aria-label={t("show.greetings")}>
      {greeting && (
        <div key={greeting.id}>
          <Animal of={view.players[greeting.playerId]} />
          <Fit>
            <p>
              <strong>
                <Name>{greeting.name}</Name>
              </strong>{" "}
              <Name>{greeting.text}</Name>
            </p>
          </Fit>
        </div>
      )}
    </div>
  );
}
