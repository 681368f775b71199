import { useRef, useState } from "preact/hooks";
import { Button } from "../components/button";
import { Confirm } from "../components/dialog";
import { Name } from "../components/text";
import { rich, t } from "../i18n";
import { send } from "../net/session";
import type { View } from "../protocol";
import { Glyph } from "../thai/glyph";
import { can, hasCompany, PlayerName } from "./view";

const CONFETTI = 48;

/** The latest win that this page saw happen, and in which turn. */
export function useNewWin(view: View): { count: number; turn: number } {
  const seen = useRef({ count: view.winners.length, turn: 0 });
  if (view.winners.length !== seen.current.count) {
    const isWin = view.winners.length > seen.current.count;
    seen.current = { count: view.winners.length, turn: isWin ? view.turn : 0 };
  }
  return seen.current;
}

export function WinCard({ view, onPlayOn }: { view: View; onPlayOn(): void }) {
  const [asking, setAsking] = useState(false);
  const isOver = view.phase === "over";
  const latestPlace = view.winners.at(-1)?.place;
  const winners = view.winners.filter(({ place }) => isOver || place === latestPlace);
  const isHost = can(view, "end") || can(view, "rematch");

  function playAgain() {
    if (!isOver) send("game:end", {});
    send("game:rematch", {});
    if (view.settings.sameScreen) send("game:start", {});
  }

  return (
    <section class="win card" role="alert">
      <h2>{t(winners.length ? "win.bingo" : "win.nobody")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <ol tabIndex={0}>
        {winners.map(({ playerId, place, name, line }) => (
          <li key={playerId}>
            <Medal place={place} />
            <Name>{name}</Name>
            <span class="line">
              {line.map((symbol) => (
                <Glyph key={symbol} symbol={symbol} />
              ))}
            </span>
          </li>
        ))}
      </ol>
      <div class="row">
        {!isOver && <Button onClick={onPlayOn}>{t("win.playOn")}</Button>}
        {isHost && (
          <Button
            look={isOver ? "primary" : "plain"}
            onClick={() => (!isOver && hasCompany(view) ? setAsking(true) : playAgain())}
          >
            {t("win.playAgain")}
          </Button>
        )}
        {isOver && !isHost && (
          <p>{rich("win.waiting", { name: <PlayerName view={view} id={view.hostId} /> })}</p>
        )}
      </div>
      {asking && (
        <Confirm
          title={t("win.playAgain")}
          question={t("room.endAsk")}
          answers={[[t("win.playAgain"), playAgain]]}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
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
