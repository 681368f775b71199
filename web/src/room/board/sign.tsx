/** For a child who can't read yet: "right" or "try again", as a large sign, and a sound for each step. */
import { useEffect } from "preact/hooks";
import type { BoardView, View } from "../../base/protocol";
import { feedback } from "../../sound/feedback";
import { Icon } from "../../ui/icon";
import "./sign.css";

/** A whole class gets them, so that they don't show who has the easier board. */
export const needsNoWords = ({ settings, you }: View) =>
  !settings.hostPlays || you.boards.some(({ easier }) => easier);

export function Sign({ view, board: { result } }: { view: View; board: BoardView }) {
  const isWanted = needsNoWords(view);
  const isAsked = view.phase === "selecting";
  // "Right" and "wrong" have their sounds in any game, and a device that says the call needs no other.
  useEffect(() => {
    if (!isWanted) return;
    if (isAsked && !view.you.speaks) feedback("listen");
    if (result === "missed") feedback("wrong");
  }, [view.turn, isAsked]);
  if (!result || result === "unanswered" || !isWanted) return null;
  return (
    <span key={view.turn} class="board-sign" data-result={result} aria-hidden="true">
      <Icon name={result === "right" ? "check" : "undo"} />
    </span>
  );
}
