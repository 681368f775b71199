/** Crossing, with undo and redo. The history is this page's own, and lasts for one game. */
import { signal } from "@preact/signals";
import type { View } from "../../base/protocol";
import { type Cell, gameKey, type ViewProps } from "../../client/view";
import { sendMark } from "../../room/board/moves";
import { Button } from "../../ui/button";
import { t } from "./strings";

type Step = { board: number; card: string; cell: Cell; marked: boolean };
type History = { of: string; done: Step[]; undone: Step[] };

const history = signal<History>({ of: "", done: [], undone: [] });

const cardAt = (view: View, board: number) => `${view.you.boards[board]?.cells}`;

/** Without the steps on cards that are gone. */
function historyOf(view: View): History {
  const { of, done, undone } = history.value;
  const isHeld = ({ board, card }: Step) => of === gameKey(view) && card === cardAt(view, board);
  return { of: gameKey(view), done: done.filter(isHeld), undone: undone.filter(isHeld) };
}

function forget(isForgotten: (step: Step) => boolean): void {
  const { of, done, undone } = history.value;
  const kept = (steps: Step[]) => steps.filter((step) => !isForgotten(step));
  history.value = { of, done: kept(done), undone: kept(undone) };
}

export const forgetCrosses = (index: number) => forget(({ board }) => board === index);

export async function cross(view: View, board: number, cell: Cell, marked: boolean): Promise<void> {
  const step = { board, card: cardAt(view, board), cell, marked };
  const before = historyOf(view);
  history.value = { ...before, done: [...before.done, step], undone: [] };
  const ack = await sendMark(view, board, cell, marked);
  if (ack && !ack.ok) forget((other) => other === step);
}

export function CrossTools({ view }: ViewProps) {
  const now = historyOf(view);
  function move(from: "done" | "undone", to: "done" | "undone") {
    const step = now[from].at(-1);
    if (!step) return;
    history.value = { ...now, [from]: now[from].slice(0, -1), [to]: [...now[to], step] };
    sendMark(view, step.board, step.cell, step.marked === (to === "done"));
  }
  return (
    <div class="cross-tools">
      <Button
        icon="undo"
        label={t("loto.undo")}
        aria-keyshortcuts="Z"
        disabled={!now.done.length}
        onClick={() => move("done", "undone")}
      />
      <Button
        icon="redo"
        label={t("loto.redo")}
        aria-keyshortcuts="Y"
        disabled={!now.undone.length}
        onClick={() => move("undone", "done")}
      />
    </div>
  );
}
