import { useEffect, useRef, useState } from "preact/hooks";
import type { View, WinnerView } from "../base/protocol";
import { changeSettings, send } from "../client/session";
import { can, hasCompany, ownBoard, type ViewProps, winCount } from "../client/view";
import { Button } from "../ui/button";
import { Confirm } from "../ui/dialog";
import { Opener } from "../ui/opener";
import { Name } from "../ui/text";
import { PlayerName } from "./player-name";
import { useSkin } from "./skin";
import { rich, t } from "./strings";

const CONFETTI = 48;
const SHOWN_AT_LEAST_MS = 6000;

/** How many wins this page has seen happen, and whether the latest is recent enough to show. */
export function useNewWin(view: View): { count: number; isFresh: boolean } {
  const total = winCount(view);
  const seen = useRef({ total, count: 0, turn: 0 });
  if (total > seen.current.total)
    seen.current = { total, count: seen.current.count + 1, turn: view.turn };
  if (total < seen.current.total) seen.current = { ...seen.current, total, turn: 0 };
  const { count, turn } = seen.current;

  // A win stays on screen through quick calls, but gives way when players must answer one.
  const [aged, setAged] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setAged(count), SHOWN_AT_LEAST_MS);
    return () => clearTimeout(timer);
  }, [count]);
  if (view.phase === "selecting") seen.current.turn = 0;
  return { count, isFresh: seen.current.turn > 0 && (turn === view.turn || aged !== count) };
}

/** Back to the lobby, or straight into the next game on a shared screen or with a `focus`. */
export function playAgain(view: View, focus?: string[]): void {
  if (can(view, "end")) send("game:end", {});
  if (view.phase !== "lobby") send("game:rematch", {});
  if (focus) changeSettings({ focus });
  if (focus || view.settings.sameScreen) send("game:start", {});
}

export function WinCard({ view, onPlayOn }: ViewProps & { onPlayOn(): void }) {
  const { shout, Extras } = useSkin();
  const isOver = view.phase === "over";
  const again = () => playAgain(view);
  const asks = (close: () => void) => (
    <Confirm
      title={t("win.playAgain")}
      question={t("room.endAsk")}
      answers={[[t("win.playAgain"), again]]}
      onClose={close}
    />
  );
  return (
    <section class="win card" role="alert">
      <h2>{view.winners.length ? shout() : t("win.nobody")}</h2>
      <Winners view={view} winners={isOver ? view.winners : latestWinners(view)} />
      <div class="row">
        {!isOver && <Button onClick={onPlayOn}>{t("win.playOn")}</Button>}
        {can(view, "end") && (hasCompany(view) || !ownBoard(view)) ? (
          <Opener opens={asks}>{t("win.playAgain")}</Opener>
        ) : (
          can(view, "manage") && (
            <Button look={isOver ? "primary" : "plain"} onClick={again}>
              {t("win.playAgain")}
            </Button>
          )
        )}
        {isOver && <Extras view={view} />}
      </div>
      {isOver && !can(view, "manage") && (
        <p>{rich("win.waiting", { name: <PlayerName view={view} id={view.hostId} /> })}</p>
      )}
    </section>
  );
}

/** The latest place, and this screen's own winners, one of whom may have just won again. */
function latestWinners({ winners, you }: View): WinnerView[] {
  const isOwn = (id: string) =>
    you.boards.some((b) => b.playerId === id && (b.lines?.length ?? 0) > 1);
  return winners.filter(
    ({ place, playerId }) => place === winners.at(-1)?.place || isOwn(playerId),
  );
}

export function Winners({ view, winners }: ViewProps & { winners: WinnerView[] }) {
  const { Symbol: Called } = useSkin();
  return (
    <ol class="winners" tabIndex={0} hidden={!winners.length}>
      {winners.map(({ playerId, place, name, line }) => (
        <li key={playerId}>
          <Medal place={place} />
          <Name>{name}</Name>
          <span class="line">
            {line.map((symbol) => (
              <Called key={symbol} symbol={symbol} view={view} />
            ))}
          </span>
        </li>
      ))}
    </ol>
  );
}

export function Medal({ place }: { place: number }) {
  return (
    <span class="medal" role="img" aria-label={t("win.place", { place })}>
      {place}
    </span>
  );
}

export function Confetti() {
  const [pieces] = useState(() =>
    Array.from({ length: CONFETTI }, () => ({
      left: `${Math.random() * 100}%`,
      animationDelay: `${Math.random() * 0.7}s`,
      animationDuration: `${1.6 + Math.random() * 1.2}s`,
    })),
  );
  return (
    <div class="confetti" aria-hidden="true">
      {pieces.map((style, index) => (
        <i key={index} data-seat={index % 4} style={style} />
      ))}
    </div>
  );
}
