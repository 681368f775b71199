/** A paper board under check. */
import type { CheckView } from "../../base/protocol";
import { hasCell, type ViewProps } from "../../client/view";
import { useSkin } from "../skin";
import { rich, t } from "./strings";
import "./paper.css";

export function CheckedBoard({ check }: { check: CheckView }) {
  const { Board } = useSkin();
  const { cells, called, line, number } = check;
  const board = {
    playerId: "",
    cells,
    marked: called,
    lines: [line.filter((cell) => hasCell(called, cell))],
    lacking: line.filter((cell) => !hasCell(called, cell)),
  };
  return (
    <div class="seat paper-preview">
      <Board board={board} label={t("cards.number", { number })} onTap={() => {}} />
    </div>
  );
}

export function Verdict({ view, check }: ViewProps & { check: CheckView }) {
  const { shout, Symbol: Called } = useSkin();
  if (check.won) return <>{shout()}</>;
  const symbols = check.line
    .filter((cell) => !hasCell(check.called, cell))
    .map(([row, col], at) => (
      <span key={at} class="not-called">
        <Called symbol={check.cells[row]?.[col] ?? ""} view={view} />
      </span>
    ));
  return <>{rich("paper.notCalled", { symbols })}</>;
}
