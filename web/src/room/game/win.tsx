import { type ComponentChildren, Fragment } from "preact";
import { useRef, useState } from "preact/hooks";
import type { View, WinnerView } from "../../base/protocol";
import { isOnline, send } from "../../client/session";
import { can, hasCompany, knowsEveryBoard, ownBoard, type ViewProps } from "../../client/view";
import { Animal } from "../../content/animal";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { suspense } from "../big-screen/told-view";
import { EveningButton } from "../evening/evening-button";
import { nextRound, UnwonQuestion } from "../evening/next-round";
import { isEvening, prizeOf } from "../evening/rounds";
import { TieButton } from "../evening/tie-button";
import { Extras } from "../extras";
import { CheckButton } from "../paper/check-button";
import { shownName } from "../paper/names";
import { Medal } from "../players/medal";
import { Person } from "../players/person";
import { PlayerName } from "../players/player-name";
import { useSkin } from "../skin";
import { rich, t } from "../strings";
import { isOwn, newWins, ownFirst, standing } from "./wins";

/** `count` is how often this page has seen a win arrive. `news` lasts until the next call. */
export function useNewWin(view: View): { count: number; news: WinnerView[] } {
  const seen = useRef({ view, count: 0, news: [] as WinnerView[] });
  const { view: before, count, news } = seen.current;
  if (view !== before) {
    const added = view.games === before.games ? newWins(view, before) : [];
    const earlier = view.turn === before.turn ? news : [];
    seen.current = {
      view,
      count: count + Number(added.length > 0),
      news: view.phase === "selecting" ? [] : standing([...earlier, ...added], view),
    };
  }
  return seen.current;
}

/** `children` is the news, where it has room for a card. */
type WinsProps = ViewProps & { isLarge: boolean; onPlayOn(): void; children: ComponentChildren };
type PartProps = ViewProps & { again: ComponentChildren };

/** The dialogs are here, so that they stay open when a call turns the card into the strip. */
export function Wins({ view, isLarge, onPlayOn, children }: WinsProps) {
  const [dialog, setDialog] = useState<"question" | "winners" | null>(null);
  const close = () => setDialog(null);
  const isOver = view.phase === "over";
  const [label, goOn] = nextRound(view);
  const isAlone = !hasCompany(view) && ownBoard(view);
  const asks = !isOver && !(isAlone && isLarge);
  const again = can(view, "manage") && (
    <Button
      look={isOver ? "primary" : "plain"}
      aria-haspopup={asks ? "dialog" : undefined}
      // With no connection it would happen later, out of the blue.
      disabled={!isOnline.value}
      onClick={() => (asks ? setDialog("question") : goOn())}
    >
      {label}
    </Button>
  );
  return (
    <>
      {suspense.value && (
        <p class="note suspense" role="status">
          {t(`win.suspense.${suspense.value.scene}`, { number: view.check?.number ?? "" })}
        </p>
      )}
      <UnwonQuestion view={view} />
      {isLarge ? (
        <WinCard view={view} again={again} onPlayOn={onPlayOn}>
          {children}
        </WinCard>
      ) : (
        <WinStrip view={view} again={again} onOpen={() => setDialog("winners")} />
      )}
      {dialog === "question" && (
        <Confirm
          title={label}
          question={t(isAlone ? "win.againAsk" : "room.endAsk")}
          answers={[[label, goOn]]}
          onClose={close}
        />
      )}
      {dialog === "winners" && (
        <Dialog title={t("win.winners")} onClose={close}>
          <div class="win card">
            <Winners view={view} winners={view.winners} />
          </div>
        </Dialog>
      )}
    </>
  );
}

type NewsProps = ViewProps & { winners: WinnerView[]; ifNobody?: string };

/** A win as it happens, or every winner of a game that is over. */
export function WinNews({ view, winners, ifNobody }: NewsProps) {
  const { shout } = useSkin();
  return (
    <div class="win-news" role="alert">
      <h2>
        {winners.length
          ? shout()
          : (ifNobody ?? t(knowsEveryBoard(view) ? "win.nobody" : "win.thanks"))}
      </h2>
      <Winners view={view} winners={winners} />
    </div>
  );
}

function WinCard({ view, again, onPlayOn, children }: PartProps & Omit<WinsProps, "isLarge">) {
  const isOver = view.phase === "over";
  function playOn() {
    // The timer stopped for this win.
    if (prizeOf(view) && view.paused && can(view, "pause")) send("game:pause", { paused: false });
    onPlayOn();
  }
  return (
    <section class={children ? "win card" : "win"}>
      {children}
      <div class="row">
        {!isOver && <Button onClick={playOn}>{t("win.playOn")}</Button>}
        {prizeOf(view) && <TieButton view={view} />}
        {again}
        {isOver && <CheckButton view={view} />}
        {isOver && (isEvening(view) ? <EveningButton view={view} /> : <Extras view={view} />)}
      </div>
      {isOver && !can(view, "manage") && (
        <p>{rich("win.waiting", { name: <PlayerName view={view} id={view.hostId} /> })}</p>
      )}
    </section>
  );
}

/** What stays in sight while the game goes on: the first winner, oneself or the latest, and Play again. */
function WinStrip({ view, again, onOpen }: PartProps & { onOpen(): void }) {
  const { shout } = useSkin();
  const winners = ownFirst(view.winners, view);
  const other = winners.slice(1).find((winner) => isOwn(winner, view)) ?? winners.at(-1);
  const named = winners.filter((winner, index) => index === 0 || winner === other);
  if (!winners.length) return null;
  return (
    <section class="win-strip" aria-label={t("win.winners")}>
      {/* Two names and Play again need the shout's room. */}
      <h2 class={again && named.length > 1 ? "unseen" : undefined}>{shout()}</h2>
      <Button look="quiet" aria-haspopup="dialog" onClick={onOpen}>
        {named.map(({ playerId, place, name, paper }) => (
          <Fragment key={playerId}>
            <Medal place={place} />
            <Person name={shownName({ name, paper })} />
          </Fragment>
        ))}
        {winners.length > named.length && <span>+{winners.length - named.length}</span>}
      </Button>
      {again}
    </section>
  );
}

export function Winners({ view, winners }: ViewProps & { winners: WinnerView[] }) {
  const { Symbol: Called } = useSkin();
  return (
    <ol class="winners" data-several={winners.length > 1} tabIndex={0} hidden={!winners.length}>
      {ownFirst(winners, view).map(({ playerId, place, name, paper, line }) => (
        <li key={playerId}>
          <Medal place={place} />
          <Animal of={view.players[playerId]} />
          <Person name={shownName({ name, paper })} />
          <span class="line">
            {line.map((symbol, index) => (
              <Called key={index} symbol={symbol} view={view} />
            ))}
          </span>
        </li>
      ))}
    </ol>
  );
}
