/** One pupil's board, as they see it now. It is no dialog, so that the teacher can go on calling. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { randomId } from "../../base/ids";
import type { BoardView } from "../../base/protocol";
import { send } from "../../client/session";
import { latestCall, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { Name } from "../../ui/text";
import { BoardSpace } from "../board/board-space";
import { Result } from "../board/boards";
import { useSkin } from "../skin";
import { t } from "../strings";

/** A change of mind, or a late mark, changes nothing in the teacher's view. */
const ASK_EVERY_MS = 1000;

function useBoardsOf(playerId: string, moment: string): BoardView[] | undefined {
  const [last, setLast] = useState<{ playerId: string; boards: BoardView[] }>();
  useEffect(() => {
    let isWanted = true;
    let timer: number | undefined;
    async function ask() {
      const ack = await send("seat:boards", { playerId }, `boards ${randomId()}`, true);
      if (!isWanted) return;
      if (ack?.ok) setLast({ playerId, boards: ack.boards });
      timer = setTimeout(ask, ASK_EVERY_MS);
    }
    ask();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [playerId, moment]);
  return last?.playerId === playerId ? last.boards : undefined;
}

type Props = ViewProps & { playerId: string; onTurn?(step: number): void; onClose(): void };

export function PupilBoard({ view, playerId, onTurn, onClose }: Props) {
  const { Board } = useSkin();
  const { name = "", connected, colour } = view.players[playerId] ?? {};
  const hasAnswered = view.you.answeredBy?.includes(playerId);
  const boards = useBoardsOf(playerId, `${view.turn} ${view.phase} ${hasAnswered}`);
  const [first] = boards ?? [];
  const label = t("game.boardOf", { name });
  const head = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    head.current?.querySelector("button")?.focus({ preventScroll: true });
    head.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <>
      <div ref={head} class="pupil-head">
        <div aria-live="polite">
          <h2>
            <Name>{name}</Name>
          </h2>
          <p class="muted">
            {first?.result && first.result !== "unanswered" ? (
              <Result board={first} />
            ) : !connected ? (
              t("players.offline")
            ) : first?.passed ? (
              t("game.pass")
            ) : hasAnswered ? (
              t("players.answered")
            ) : (
              (view.you.answeredBy || first?.result) && t("pupils.noAnswer")
            )}
          </p>
        </div>
        {onTurn && (
          <>
            <Button
              look="quiet"
              icon="back"
              label={t("pupils.previous")}
              onClick={() => onTurn(-1)}
            />
            <Button look="quiet" icon="next" label={t("pupils.next")} onClick={() => onTurn(1)} />
          </>
        )}
        <Button look="quiet" icon="close" label={t("pupils.all")} onClick={onClose} />
      </div>
      <div class="pupil-boards" aria-busy={!boards}>
        <BoardSpace view={view} count={boards?.length ?? 1}>
          {boards?.map((board, index) => (
            <div key={index} class="seat" data-colour={colour}>
              <Board board={board} label={label} latest={latestCall(view)} onTap={() => {}} />
            </div>
          ))}
          {boards?.length === 0 && <p class="muted">{t("pupils.noBoard")}</p>}
        </BoardSpace>
      </div>
    </>
  );
}
