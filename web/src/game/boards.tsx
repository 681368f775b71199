import { Button } from "../components/button";
import { Icon } from "../components/icon";
import { t } from "../i18n";
import type { BoardView, View } from "../protocol";
import { ThaiBoard } from "../thai/board";
import { boardsWithUnsentAnswers, pass, tapCell } from "./moves";
import { can, PlayerName } from "./view";

export function Boards({ view }: { view: View }) {
  const boards = boardsWithUnsentAnswers(view);
  if (!boards.length) return null;
  return (
    <div class="boards">
      <div>
        {boards.map((board, index) => (
          <div key={index} class="seat" data-seat={(view.players[board.playerId]?.number ?? 1) % 4}>
            {boards.length > 1 && (
              <div class="seat-head">
                <PlayerName view={view} id={board.playerId} />
                <Result board={board} />
                {can(view, "pass") && <PassButton view={view} board={board} index={index} />}
              </div>
            )}
            <ThaiBoard
              board={board}
              label={t("game.boardOf", { name: view.players[board.playerId]?.name ?? "" })}
              onTap={(cell) => tapCell(view, index, cell)}
            />
          </div>
        ))}
      </div>
    </div>
  );
}

export function PassButton({
  view,
  board,
  index,
}: {
  view: View;
  board: BoardView;
  index: number;
}) {
  return (
    <Button
      icon={board.passed ? "check" : undefined}
      aria-pressed={Boolean(board.passed)}
      onClick={() => pass(view, index)}
    >
      {t("game.pass")}
    </Button>
  );
}

const RESULT_ICONS = { right: "check", wrong: "close", missed: "eye", unanswered: null } as const;

export function Result({ board: { result } }: { board: BoardView }) {
  if (!result) return null;
  const icon = RESULT_ICONS[result];
  return (
    <span class={`result ${result}`}>
      {icon && <Icon name={icon} />}
      {t(`game.result.${result}`)}
    </span>
  );
}
