/** A paper board's line, checked one cell at a time before the room. */
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import type { CheckView } from "../../base/protocol";
import { hasCell, isCell, type ViewProps } from "../../client/view";
import { Icon } from "../../ui/icon";
import { Name } from "../../ui/text";
import { useSkin } from "../skin";
import { Fit } from "./fit";
import type { SheetProps } from "./parts";
import { CHECK_MS } from "./programme";
import { miss, pop } from "./sounds";
import { t } from "./strings";
import { useSteps } from "./use-steps";

/** Paper has no player's colour, and red is for what it lacks. */
const GREEN = 1;

type Props = ViewProps & { check: CheckView };

/** The line's cells, each with its outcome once it has been reached. The verdict is a last step. */
function useChecked({ cells, line, called }: CheckView) {
  const filled = line.filter(([row, col]) => cells[row]?.[col]);
  const steps = filled.length + 1;
  const passed = useSteps(Array(steps).fill(CHECK_MS / steps));
  const checked = filled.map((cell, at) => ({
    cell,
    symbol: cells[cell[0]]?.[cell[1]] ?? "",
    look:
      at >= passed ? undefined : hasCell(called, cell) ? ("won" as const) : ("lacking" as const),
  }));
  return { checked, passed, isDone: passed === steps };
}

export function CheckScene({ view, check }: Props) {
  const { shout, Symbol: Called } = useSkin();
  const { checked, passed, isDone } = useChecked(check);
  useEffect(() => {
    const look = checked[passed - 1]?.look;
    if (look) return look === "won" ? pop(passed - 1) : miss();
  }, [passed]);
  const lacking = checked.filter(({ look }) => look === "lacking");
  return (
    <div class="show-check">
      <h2 class="show-ribbon">{t("show.checking", { number: check.number })}</h2>
      <Fit class="show-card">
        <ol class="show-checked">
          {checked.map(({ cell, symbol, look }) => (
            <li key={`${cell}`} class={look}>
              <span>
                <Called symbol={symbol} view={look ? view : { ...view, called: [] }} />
              </span>
              <Icon name={look === "won" ? "check" : look ? "close" : "more"} />
            </li>
          ))}
        </ol>
      </Fit>
      <div class="show-verdict" role="status">
        {isDone && check.won && <p class="show-shout">{shout()}</p>}
        {isDone && !check.won && (
          <Fit>
            <p class="show-ribbon">
              {t("show.notCalled")} <Name>{lacking.map(({ symbol }) => symbol).join(", ")}</Name>
            </p>
          </Fit>
        )}
      </div>
    </div>
  );
}

export function CheckedSheet({
  check,
  Sheet,
}: Pick<Props, "check"> & { Sheet: ComponentType<SheetProps> }) {
  const { checked } = useChecked(check);
  function lookOf(row: number, col: number) {
    const inLine = checked.find(({ cell }) => isCell(cell, [row, col]));
    if (inLine) return inLine.look ?? "unchecked";
    return hasCell(check.called, [row, col]) ? "drawn" : undefined;
  }
  return <Sheet cells={check.cells} name={check.name} colour={GREEN} lookOf={lookOf} />;
}
