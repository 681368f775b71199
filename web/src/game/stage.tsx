import { rich, t } from "../i18n";
import type { View } from "../protocol";
import { currentWords } from "../sound/announcer";
import { ReplayButton } from "../sound/replay-button";
import { CallDisplay } from "../thai/call-display";
import { Result } from "./boards";
import { PlayerName } from "./view";

/** Whose turn it is, and the call. `compact` makes room for a win. */
export function Stage({ view, compact }: { view: View; compact: boolean }) {
  const [board, ...others] = view.you.boards;
  const hasCall = view.phase === "selecting" || view.called.length > 0;
  const isMine = view.callerId === view.you.id && !others.length;
  return (
    <section class={`stage card${compact ? " compact" : ""}`}>
      <h2 class={`banner${isMine ? " mine" : ""}`} aria-live="polite">
        {!view.callerId
          ? t("game.over")
          : isMine
            ? t("game.yourTurn")
            : rich("game.turnOf", { name: <PlayerName view={view} id={view.callerId} /> })}
      </h2>
      <div class="call">
        <div class="call-display" aria-live="polite" aria-atomic="true">
          <CallDisplay view={view}>
            {board && !others.length && <Result board={board} />}
          </CallDisplay>
        </div>
        {hasCall && <ReplayButton words={currentWords(view)} />}
      </div>
    </section>
  );
}
