import { useState } from "preact/hooks";
import { language } from "../../base/i18n";
import { shownGame } from "../../base/router";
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
  const [latest] = games;
  if (!latest) return null;
  const deleting = (game: CheckedGame) => (
    <DeleteButton game={game} onDeleted={() => setDeleted((count) => count + 1)} />
  );
  const all = (close: () => void) => (
    <Dialog title={t("saved.title")} onClose={close}>
      {games.map((game) => (
        <div key={game.seat.token} class="saved-game">
          <CarryOn game={game} />
          {deleting(game)}
        </div>
      ))}
    </Dialog>
  );
  return (
    <section class="saved-game" aria-label={t("saved.title")}>
      <CarryOn game={latest} />
      {games.length === 1 ? (
        deleting(latest)
      ) : (
        <Opener
          class="button all-saved"
          label={t("saved.all", { count: games.length })}
          opens={all}
        >
          {games.length}
          <small>{t("saved.games")}</small>
        </Opener>
      )}
    </section>
  );
}

/** Back from a room leads to a form, which must not look like the only way in again. */
export const OwnRooms = () => (
  <SavedGames
    only={(saved) => !saved.sameScreen && isLoto(saved) === (shownGame.value === "loto")}
  />
);

export const isLoto = ({ kind }: SavedGame) =>
  kind === "card" || kind === "caller" || kind === "numbers";

function CarryOn({ game }: { game: CheckedGame }) {
  const { seat, name, sameScreen, departure } = game;
  const code = !sameScreen && <Code>{seat.code}</Code>;
  if (departure) {
    return (
      <p class="note" role="status">
        {code} {t(`departure.${departure}`)}
      </p>
    );
  }
  const status = statusOf(game);
  return (
    <Button class="button resume" icon="play" onClick={() => resume(seat)}>
      <span>
        {t("saved.carryOn", { kind: kindOf(game) })} {code}
        <small>
          {name && <Name>{name}</Name>}
          {status && <span>{status}</span>}
        </small>
      </span>
    </Button>
  );
}

function DeleteButton({ game, onDeleted }: { game: CheckedGame; onDeleted(): void }) {
  const { seat, name, sameScreen, departure } = game;
  if (departure) return null;
  const remove = () => {
    depart(seat);
    onDeleted();
  };
  return (
    <Opener
      look="quiet"
      icon="bin"
      label={t("saved.deleteOne", { game: dotted([kindOf(game), name, statusOf(game)]) })}
      opens={(close) => (
        <Confirm
          title={kindOf(game)}
          question={sameScreen ? t("saved.deleteAsk") : t("saved.leaveAsk", { code: seat.code })}
          answers={[[t("saved.delete"), remove]]}
          onClose={close}
        />
      )}
    />
  );
}

const dotted = (parts: (string | undefined)[]) => parts.filter(Boolean).join(" · ");
const kindOf = ({ kind }: SavedGame) => (kind ? t(`saved.kind.${kind}`) : t("title"));
const statusOf = (game: CheckedGame) => dotted([progressOf(game), game.at ? timeAgo(game.at) : ""]);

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
