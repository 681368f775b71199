/** Crossing, with undo and redo. The history is this page's own, and lasts for one set of cards. */
import { signal } from "@preact/signals";
import type { View } from "../../base/protocol";
import { type Cell, gameKey, type ViewProps } from "../../client/view";
import { sendMark } from "../../room/moves";
import { Button } from "../../ui/button";
import { t } from "./strings";

type Step = { board: number; cell: Cell; marked: boolean };
type History = { of: string; done: Step[]; undone: Step[] };

const history = signal<History>({ of: "", done: [], undone: [] });

function historyOf(view: View): History {
  const of = `${gameKey(view)} ${view.you.boards.map(({ cells }) => cells)}`;
  return history.value.of === of ? history.value : { of, done: [], undone: [] };
}

export function forgetCrosses(): void {
  history.value = { of: "", done: [], undone: [] };
}

export async function cross(view: View, board: number, cell: Cell, marked: boolean): Promise<void> {
  const step = { board, cell, marked };
  const before = historyOf(view);
  history.value = { ...before, done: [...before.done, step], undone: [] };
  const ack = await sendMark(view, board, cell, marked);
  if (ack && !ack.ok) {
    history.value = {
      ...history.value,
      done: history.value.done.filter((other) => other !== step),
    };
  }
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
