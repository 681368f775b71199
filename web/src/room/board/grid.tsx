import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { BoardView } from "../../base/protocol";
import { type Cell, isCell } from "../../client/view";
import { t } from "../strings";

const STEPS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export type CellLook = {
  class: string;
  label: string;
  selected?: boolean;
  content: ComponentChildren;
};

type CellState = "marked" | "hinted" | "mistake" | "awaited" | "winning" | "void" | "lacking";

/** A cell's states, for the eye and for a screen reader. */
export function describe(name: string, states: Partial<Record<CellState, boolean>>) {
  const active = (Object.keys(states) as CellState[]).filter((state) => states[state]);
  return {
    class: active.join(" "),
    label: [name, ...active.map((s) => t(`cell.${s}`))].join(", "),
  };
}

type Props = {
  class: string;
  label: string;
  lang: string;
  cells: BoardView["cells"];
  look(symbol: string | null, cell: Cell): CellLook;
  onTap(cell: Cell): void;
  /** Decoration to put before a row. */
  above?(row: number): ComponentChildren;
};

/** A board's behaviour: taps and arrow keys. */
export function Grid({ label, cells, look, onTap, above, ...rest }: Props) {
  const [focus, setFocus] = useState<Cell>([0, 0]);
  const grid = useRef<HTMLDivElement>(null);

  function moveFocus(event: KeyboardEvent, [row, col]: Cell) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const rows = grid.current?.querySelectorAll("[role=row]");
    (rows?.[row + step[0]]?.children[col + step[1]] as HTMLElement | undefined)?.focus();
  }

  function renderCell(symbol: string | null, cell: Cell) {
    const { content, selected, label, class: classes } = look(symbol, cell);
    return (
      <button
        key={cell[1]}
        type="button"
        role="gridcell"
        class={`cell ${classes}`}
        aria-label={label}
        aria-selected={selected}
        tabIndex={isCell(focus, cell) ? 0 : -1}
        onFocus={() => setFocus(cell)}
        onKeyDown={(event) => moveFocus(event, cell)}
        onClick={() => symbol !== null && onTap(cell)}
      >
        {content}
      </button>
    );
  }

  return (
    <div
      ref={grid}
      role="grid"
      aria-label={label}
      translate={false}
      data-size={cells.length}
      {...rest}
    >
      {cells.map((symbols, row) => [
        above?.(row),
        // biome-ignore lint/a11y/useFocusableInteractive: its cells take the focus.
        <div key={row} role="row">
          {symbols.map((symbol, col) => renderCell(symbol, [row, col]))}
        </div>,
      ])}
    </div>
  );
}
