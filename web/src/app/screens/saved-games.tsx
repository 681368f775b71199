import { useState } from "preact/hooks";
import { language } from "../../base/i18n";
import { depart } from "../../client/departures";
import type { SavedGame } from "../../client/saved-games";
import { resume } from "../../client/session";
import { type CheckedGame, useSavedGames } from "../../client/use-saved-games";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { Opener } from "../../ui/opener";
import { Code, Name } from "../../ui/text";
import { rich, t } from "../strings";
import "./saved-games.css";

const MINUTE_MS = 60_000;

/** The last game played, and a way to the rest. `only` narrows it to what a screen is about. */
export function SavedGames({ only = () => true }: { only?(game: SavedGame): boolean }) {
  const [, setDeleted] = useState(0);
  const games = useSavedGames().filter(only);
  const row = (game: CheckedGame) => (
    <Row key={game.seat.token} game={game} onDeleted={() => setDeleted((count) => count + 1)} />
  );
  if (!games[0]) return null;
  return (
    <section class="saved-games stack" aria-label={t("saved.title")}>
      {row(games[0])}
      {games.length > 1 && (
        <Opener
          look="quiet"
          opens={(close) => (
            <Dialog title={t("saved.title")} onClose={close}>
              {games.map(row)}
            </Dialog>
          )}
        >
          {t("saved.all", { count: games.length })}
        </Opener>
      )}
    </section>
  );
}

function Row({ game, onDeleted }: { game: CheckedGame; onDeleted(): void }) {
  const { seat, name, sameScreen, departure } = game;
  const kind = game.kind ? t(`saved.kind.${game.kind}`) : t("title");
  const code = !sameScreen && <Code>{seat.code}</Code>;
  if (departure) {
    return (
      <p class="note" role="status">
        {code} {t(`departure.${departure}`)}
      </p>
    );
  }
  const status = [progressOf(game), game.at && timeAgo(game.at)].filter(Boolean).join(" · ");
  const remove = () => {
    depart(seat);
    onDeleted();
  };
  return (
    <div class="saved-game">
      <Button class="button resume" icon="play" onClick={() => resume(seat)}>
        <span>
          {t("saved.carryOn", { kind })} {code}
          <small>
            {name && <Name>{name}</Name>}
            {status && <span>{status}</span>}
          </small>
        </span>
      </Button>
      <Opener
        look="quiet"
        icon="bin"
        label={t("saved.deleteOne", { game: [kind, name, status].filter(Boolean).join(", ") })}
        opens={(close) => (
          <Confirm
            title={kind}
            question={sameScreen ? t("saved.deleteAsk") : t("saved.leaveAsk", { code: seat.code })}
            answers={[[t("saved.delete"), remove]]}
            onClose={close}
          />
        )}
      />
    </div>
  );
}

function progressOf({ loss, phase, kind, progress: count = 0 }: CheckedGame): string {
  if (loss) return t(`saved.${loss}`);
  if (phase === "lobby" || phase === "over") return t(`saved.${phase}`);
  return phase ? t(kind === "card" ? "saved.crossed" : "saved.called", { count }) : "";
}

function timeAgo(at: number): string {
  const minutes = Math.floor((Date.now() - at) / MINUTE_MS);
  if (minutes < 1) return t("saved.justNow");
  const words = new Intl.RelativeTimeFormat(language.value, { numeric: "auto", style: "short" });
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.floor(minutes / 60), "hour");
  return words.format(-Math.floor(minutes / (24 * 60)), "day");
}

/** On a room's own page, where a seat that this browser holds is the next thing to tap. */
export function SeatOffer({ game, isFirst }: { game: SavedGame; isFirst: boolean }) {
  return (
    <Button look={isFirst ? "primary" : "plain"} icon="play" onClick={() => resume(game.seat)}>
      <span>{rich("home.resume", { name: <Name>{game.name ?? ""}</Name> })}</span>
    </Button>
  );
}
