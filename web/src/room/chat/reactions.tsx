import { useEffect, useRef, useState } from "preact/hooks";
import type { PlayerView, ReactionPayload } from "../../base/protocol";
import { send } from "../../client/session";
import { playersOf, type ViewProps } from "../../client/view";
import { Name } from "../../ui/text";
import { t } from "../strings";

const REACTIONS: ReactionPayload["reaction"][] = [
  "👍",
  "👏",
  "🎉",
  "😂",
  "😮",
  "😢",
  "😅",
  "🤔",
  "🔥",
  "❤️",
  "🙏",
  "🍀",
];
const SHOWN_MS = 2500;
const GAP_MS = 600;

let reactedAt = 0;

/** Drops a reaction that the server would rate-limit: its retries would delay the player's answer. */
function react(reaction: ReactionPayload["reaction"]): void {
  if (Date.now() - reactedAt < GAP_MS) return;
  reactedAt = Date.now();
  send("reaction:send", { reaction }, "reaction", true);
}

export function ReactionButtons() {
  return (
    <div class="reaction-buttons" role="group" aria-label={t("chat.react")}>
      {REACTIONS.map((reaction) => (
        <button key={reaction} type="button" onClick={() => react(reaction)}>
          {reaction}
        </button>
      ))}
    </div>
  );
}

/** The emoji, for a moment after it is sent. One sent before this component mounted is not shown. */
function useFresh(reaction: PlayerView["reaction"]): string | undefined {
  const number = reaction?.[1];
  const first = useRef(number);
  const [faded, setFaded] = useState(number);
  useEffect(() => {
    if (number === first.current) return;
    const timer = setTimeout(() => setFaded(number), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [number]);
  return number === faded ? undefined : reaction?.[0];
}

export function Reaction({ reaction, name }: { reaction: PlayerView["reaction"]; name?: string }) {
  const emoji = useFresh(reaction);
  return emoji ? (
    <span key={reaction?.[1]} class="reaction">
      {name && <Name>{name}</Name>}
      <span>{emoji}</span>
    </span>
  ) : null;
}

/** For a screen that has no room to show the seats. */
export function ReactionBubbles({ view }: ViewProps) {
  return (
    <div class="reaction-bubbles" aria-hidden="true">
      {playersOf(view).map(({ id, name, reaction }) => (
        <Reaction key={id} name={name} reaction={reaction} />
      ))}
    </div>
  );
}
