import type { BoardView, View } from "../../base/protocol";
import { can, latestCall, ownBoard } from "../../client/view";
import { Animal } from "../../content/animal";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { LookButton } from "../players/looks/look-button";
import { PlayerName } from "../players/player-name";
import { useSkin } from "../skin";
import { t } from "../strings";
import { BoardSpace } from "./board-space";
import { expectedBoards, pass, tapCell } from "./moves";
import { needsNoWords, Sign } from "./sign";

export function Boards({ view }: { view: View }) {
  const boards = expectedBoards(view);
  const skin = useSkin();
  const isShared = !ownBoard(view);
  if (!boards.length) return null;
  return (
    <BoardSpace view={view} count={boards.length} hasHeads={isShared}>
      {boards.map((board, index) => (
        <div key={index} class="seat" data-colour={view.players[board.playerId]?.colour}>
          {isShared && <SeatHead view={view} board={board} index={index} />}
          <skin.Board
            board={board}
            label={t("game.boardOf", { name: view.players[board.playerId]?.name ?? "" })}
            latest={latestCall(view)}
            onTap={(cell) => tapCell(view, skin, index, cell)}
          />
          <Sign view={view} board={board} />
        </div>
      ))}
    </BoardSpace>
  );
}

type SeatProps = { view: View; board: BoardView; index: number };

function SeatHead({ view, board, index }: SeatProps) {
  return (
    <div class="seat-head">
      {/* A shared screen has no lobby, so the wait for the first call stands in for one. */}
      {view.called.length || view.phase !== "calling" ? (
        <Animal of={view.players[board.playerId]} />
      ) : (
        <LookButton view={view} playerId={board.playerId} />
      )}
      <PlayerName view={view} id={board.playerId} />
      <Result board={board} />
      {can(view, "pass") && <PassButton view={view} board={board} index={index} />}
    </div>
  );
}

export function PassButton({ view, board, index }: SeatProps) {
  return (
    <Button
      icon={board.passed ? "check" : needsNoWords(view) ? "close" : undefined}
      aria-keyshortcuts={index ? undefined : "X"}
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
