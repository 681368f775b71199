import { useState } from "preact/hooks";
import { Button } from "../components/button";
import { t } from "../i18n";
import { isUnsent } from "../net/outbox";
import { send } from "../net/session";
import type { View } from "../protocol";
import { canListen } from "../sound/recognition";
import { Microphone } from "../thai/microphone";
import { Picker } from "../thai/picker";
import { PassButton } from "./boards";
import { boardsWithUnsentAnswers } from "./moves";
import { can } from "./view";

const DOUBLE_TAP_MS = 300;

export function Controls({ view }: { view: View }) {
  // Draw and Reveal take each other's place, so a double tap would otherwise press both.
  const [cooling, setCooling] = useState(false);
  const { turn, you } = view;
  const [board, ...others] = boardsWithUnsentAnswers(view);
  const busy = cooling || isUnsent("game:call", "game:reveal");

  function step(event: "game:call" | "game:reveal", symbol?: string) {
    setCooling(true);
    setTimeout(() => setCooling(false), DOUBLE_TAP_MS);
    send(event, { turn, symbol });
  }

  if (view.phase === "over") return null;
  const passes = board && !others.length && can(view, "pass");
  const calls = can(view, "call");
  return (
    <div class="controls">
      {passes && <PassButton view={view} board={board} index={0} />}
      {calls && <OtherWaysToCall view={view} onCall={(symbol) => step("game:call", symbol)} />}
      {calls || can(view, "reveal") ? (
        // One element for both, so that the keyboard's focus stays on it.
        <Button
          key="step"
          look="primary"
          icon={calls ? "dice" : undefined}
          data-testid={calls ? "draw" : "reveal"}
          aria-disabled={busy}
          onClick={() => busy || step(calls ? "game:call" : "game:reveal")}
        >
          <span>
            {t(calls ? "game.draw" : "game.reveal")}
            {you.answered && (
              <small>
                {t("game.answered", { count: you.answered[0], total: you.answered[1] })}
              </small>
            )}
          </span>
        </Button>
      ) : (
        !passes && <p class="waiting">{t("game.waitingForCall")}</p>
      )}
    </div>
  );
}

function OtherWaysToCall({ view, onCall }: { view: View; onCall(symbol: string): void }) {
  const [open, setOpen] = useState<"picker" | "microphone" | null>(null);
  const dialog = {
    view,
    onClose: () => setOpen(null),
    onPick(symbol: string) {
      setOpen(null);
      onCall(symbol);
    },
  };
  return (
    <>
      <Button icon="grid" onClick={() => setOpen("picker")}>
        {t("game.pick")}
      </Button>
      {canListen() && (
        <Button icon="mic" label={t("mic.say")} onClick={() => setOpen("microphone")} />
      )}
      {open === "picker" && <Picker {...dialog} />}
      {open === "microphone" && <Microphone {...dialog} />}
    </>
  );
}
