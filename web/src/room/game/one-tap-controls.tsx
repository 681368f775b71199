import { useEffect } from "preact/hooks";
import { send } from "../../client/session";
import { can, latestCall, type ViewProps } from "../../client/view";
import { isSpelling } from "../../content/reading/spelling-progress";
import { Button } from "../../ui/button";
import { expectedBoards, pass } from "../board/moves";
import { t } from "../strings";
import { homework } from "../teaching";
import { callByHand } from "./one-tap";

// Long enough to see the stamp, and a little longer to meet a letter that wasn't on the board.
const PAUSE_MS = { stamped: 1000, passed: 1600, explained: 2400 };

/** A right answer moves on, and any other waits. `isHeld` keeps a win on the screen. */
export function OneTapControls({ view, isHeld }: ViewProps & { isHeld: boolean }) {
  const { turn, called } = view;
  const [board] = expectedBoards(view);
  const calls = can(view, "call");
  const isAnswered = can(view, "reveal") && Boolean(board?.selected || board?.passed);
  const movesOn = calls && !isHeld && (board?.result === "right" || !called.length);
  const step = (event: "game:call" | "game:reveal") => send(event, { turn });

  useEffect(() => {
    if (isAnswered) step("game:reveal");
  }, [isAnswered, turn]);

  useEffect(() => {
    if (!movesOn) return;
    const wasThere = board?.cells.flat().includes(latestCall(view) ?? "");
    const pause = called.length
      ? PAUSE_MS[view.reading ? "explained" : wasThere ? "stamped" : "passed"]
      : 0;
    // Nothing is called behind a dialog, or over a word that is being spelled.
    const attempt = () => {
      if (document.querySelector("dialog[open]") || isSpelling())
        timer = setTimeout(attempt, PAUSE_MS.stamped);
      else step("game:call");
    };
    let timer = setTimeout(attempt, pause);
    return () => clearTimeout(timer);
  }, [movesOn, turn]);

  function takeOver() {
    callByHand(true);
    if (calls) step("game:call");
  }

  const waits = calls && !movesOn;
  return (
    <div class="controls">
      {!homework.value && (
        <Button icon="dice" label={t("oneTap.byHand")} data-testid="draw" onClick={takeOver} />
      )}
      {!waits && (
        <Button
          data-testid="reveal"
          aria-disabled={calls}
          onClick={() => calls || isAnswered || step("game:reveal")}
        >
          {t("oneTap.show")}
        </Button>
      )}
      {/* One element for both, so that the keyboard's focus stays on it. */}
      <Button
        key="answer"
        look={waits ? "primary" : "plain"}
        data-testid={waits ? "next" : "pass"}
        aria-keyshortcuts={waits ? "N" : "X"}
        aria-disabled={movesOn}
        onClick={() => (waits ? step("game:call") : calls || isAnswered || pass(view, 0))}
      >
        {t(waits ? "oneTap.next" : "game.pass")}
      </Button>
    </div>
  );
}
