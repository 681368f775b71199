import { type ComponentChildren, Fragment } from "preact";
import { useRef, useState } from "preact/hooks";
import type { View, WinnerView } from "../../base/protocol";
import { isOnline, send } from "../../client/session";
import { can, hasCompany, knowsEveryBoard, type ViewProps } from "../../client/view";
import { Animal } from "../../content/animal";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { suspense } from "../big-screen/told-view";
import { EveningButton } from "../evening/evening-button";
import { nextRound } from "../evening/next-round";
import { isEvening, prizeOf } from "../evening/rounds";
import { TieButton } from "../evening/tie-button";
import { Extras } from "../extras";
import { CheckButton } from "../paper/check-button";
import { shownName } from "../paper/names";
import { Medal } from "../players/medal";
import { Person } from "../players/person";
import { useSkin } from "../skin";
import { t } from "../strings";
import { AskButton, Askers, mayAsk } from "./again";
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

type AgainProps = ViewProps & { isLoud?: boolean; isAtEnding?: boolean };

/** The host's way on: Play again, or the evening's next round. */
export function PlayAgain({ view, isLoud, isAtEnding }: AgainProps) {
  const [isAsking, setAsking] = useState(false);
  const [label, goOn] = nextRound(view);
  const isAlone = !hasCompany(view) && view.you.boards.length > 0;
  // Among a few, the first win finishes the game. Many may still hope for a place.
  const asks = view.phase !== "over" && !(isAtEnding && (isAlone || view.friends));
  return (
    <>
      <Button
        look={isLoud ? "primary" : "plain"}
        data-testid="play-again"
        aria-haspopup={asks ? "dialog" : undefined}
        // With no connection it would happen later, out of the blue.
        disabled={!isOnline.value}
        onClick={() => (asks ? setAsking(true) : goOn())}
      >
        {label}
      </Button>
      {isAsking && (
        <Confirm
          title={label}
          question={t(isAlone ? "win.againAsk" : "room.endAsk")}
          answers={[[label, goOn]]}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** The timer stops for a prize. */
export function resumeAfterWin(view: View): void {
  if (prizeOf(view) && view.paused && can(view, "pause")) send("game:pause", { paused: false });
}

/** What a phone says while the big screen keeps the room waiting for a verdict. */
export function Suspense({ view }: ViewProps) {
  if (!suspense.value) return null;
  return (
    <p class="note suspense" role="status">
      {t(`win.suspense.${suspense.value.scene}`, { number: view.check?.number ?? "" })}
    </p>
  );
}

/** `children` is the news, where it has room for a card. */
type WinsProps = ViewProps & { isLarge: boolean; onPlayOn(): void; children: ComponentChildren };

/** Wins beside a board that is still in sight, where the ending is not shown. */
export function Wins({ view, isLarge, onPlayOn, children }: WinsProps) {
  const [isListed, setListed] = useState(false);
  const { shout } = useSkin();
  const isOver = view.phase === "over";
  if (!isLarge && !view.winners.length) return null;
  function playOn() {
    resumeAfterWin(view);
    onPlayOn();
  }
  const named = namedInStrip(view);
  const isHost = can(view, "manage");
  const look = isLarge ? (children ? "win card" : "win") : "win-strip";
  return (
    <>
      <section class={look} aria-label={isLarge ? undefined : t("win.winners")}>
        {children}
        {/* One row for both sizes, so that a question stays open when a call shrinks the card. */}
        <div class={isLarge ? "row" : "contents"}>
          {isLarge && !isOver && <Button onClick={playOn}>{t("win.playOn")}</Button>}
          {isLarge && prizeOf(view) && <TieButton view={view} />}
          {/* Two names and Play again need the shout's room. */}
          {!isLarge && <h2 class={isHost && named.length > 1 ? "unseen" : undefined}>{shout()}</h2>}
          {!isLarge && <Named view={view} named={named} onOpen={() => setListed(true)} />}
          {isHost && (
            <PlayAgain
              view={view}
              isLoud={isOver || (isLarge && Boolean(prizeOf(view)))}
              isAtEnding={isLarge}
            />
          )}
          {isLarge && mayAsk(view) && <AskButton view={view} isLoud={isOver} />}
          {isOver && <CheckButton view={view} isWide />}
          {isOver && (isEvening(view) ? <EveningButton view={view} /> : <Extras view={view} />)}
        </div>
      </section>
      {(isHost || isLarge) && <Askers view={view} />}
      {isListed && (
        <Dialog title={t("win.winners")} onClose={() => setListed(false)}>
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

/** Who stays in sight while the game goes on: the first winner, and oneself or the latest. */
function namedInStrip(view: View): WinnerView[] {
  const winners = ownFirst(view.winners, view);
  const other = winners.slice(1).find((winner) => isOwn(winner, view)) ?? winners.at(-1);
  return winners.filter((winner, index) => index === 0 || winner === other);
}

function Named({ view, named, onOpen }: ViewProps & { named: WinnerView[]; onOpen(): void }) {
  const more = view.winners.length - named.length;
  return (
    <Button look="quiet" aria-haspopup="dialog" onClick={onOpen}>
      {named.map(({ playerId, place, name, paper }) => (
        <Fragment key={playerId}>
          <Medal place={place} />
          <Person name={shownName({ name, paper })} />
        </Fragment>
      ))}
      {more > 0 && <span>+{more}</span>}
    </Button>
  );
}

function Winners({ view, winners }: ViewProps & { winners: WinnerView[] }) {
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
