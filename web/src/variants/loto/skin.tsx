import type { View } from "../../base/protocol";
import { changeSettings } from "../../client/session";
import { type ViewProps, winCount } from "../../client/view";
import { isOnShow } from "../../room/big-screen/presenting";
import type { Skin, VoiceSkin } from "../../room/skin";
import { Switch } from "../../ui/fields";
import { onDemand } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import { Calling } from "./calling";
import { Card } from "./card";
import { CardsDialog, LobbyCards } from "./cards";
import { CrossTools, cross } from "./crosses";
import { Called, MasterBoard, Numeral } from "./master-board";
import { Party } from "./party";
import { numberPhrase, numberWords, WAITING, WON } from "./phrases";
import { t } from "./strings";
import { BeatButton } from "./verses/beat-button";
import { LobbyVerses, VersesButton } from "./verses/buttons";
import { Prompter, VerseLine } from "./verses/stage";
import "./loto.css";
import "./play.css";

const waitingRows = ({ you }: View) =>
  you.boards.flatMap(({ waiting = [], cells }, card) =>
    waiting.map(([row, col]) => ({ row: `${card} ${row}`, symbol: cells[row]?.[col] ?? "" })),
  );

function CallDisplay({ view }: ViewProps) {
  const { verse } = view;
  const symbol = verse ? undefined : view.called.at(-1);
  const waiting = [...new Set(waitingRows(view).map((row) => row.symbol))].sort(
    (a, b) => Number(a) - Number(b),
  );
  const prompt = view.settings.calling === "none" ? "loto.crossFreely" : "loto.noNumberYet";
  if (verse?.singerId && verse.singerId === view.you.id)
    return <Prompter view={view} verse={verse} />;
  return (
    <>
      {view.settings.calling !== "none" && (
        <span key={symbol} class={`face ball ${symbol ? "shown" : "hidden"}`} translate={false}>
          {symbol}
        </span>
      )}
      <p>
        {verse ? (
          <VerseLine view={view} verse={verse} />
        ) : symbol ? (
          <strong lang="vi" translate={false}>
            {numberWords(symbol, view)}
          </strong>
        ) : (
          <strong>{t(prompt)}</strong>
        )}
        <span class="waits" lang="vi" translate={false}>
          {waiting.length > 0 && <b>{WAITING} số</b>}
          {waiting.map((number) => (
            <span key={number} class="tag close">
              {" "}
              {number}
            </span>
          ))}
        </span>
      </p>
    </>
  );
}

const CardsButton = ({ view }: ViewProps) =>
  view.you.boards.length ? (
    <Opener icon="card" opens={(close) => <CardsDialog view={view} onClose={close} />}>
      {t("cards.title")}
    </Opener>
  ) : null;

/** A big screen takes the host's card, and one tap gives it back. */
function HostPlays({ view }: ViewProps) {
  if (!view.you.screenKey || (view.settings.hostPlays && !view.onScreen)) return null;
  return (
    <div class="card">
      <Switch
        label={t("settings.hostPlays")}
        checked={view.settings.hostPlays}
        onChange={(hostPlays) => changeSettings({ hostPlays })}
      />
    </div>
  );
}

const voice: VoiceSkin = {
  words(view) {
    const symbol = view.called.at(-1);
    if (symbol && !view.verse)
      return { language: view.language, phrases: [numberPhrase(symbol, view)] };
  },
  announcement(view, before) {
    if (!before) return [];
    const symbol = view.called.at(-1);
    const drawn =
      symbol && view.called.length > before.called.length ? [numberPhrase(symbol, view)] : [];
    if (winCount(view) > winCount(before)) return [...drawn, WON];
    const known = waitingRows(before).map(({ row }) => row);
    const fresh = waitingRows(view).filter(({ row }) => !known.includes(row));
    return [...drawn, ...fresh.flatMap(({ symbol }) => [WAITING, numberPhrase(symbol, view)])];
  },
};

export default {
  shout: () => t("loto.kinh"),
  Board: Card,
  boardShape: () => [1 / 1.1, 1.05],
  Symbol: Numeral,
  Called,
  Calling,
  BoardTools: ({ view }) => (
    <>
      <CrossTools view={view} />
      {(view.settings.calling === "none" || view.you.mayAddCards) && <CardsButton view={view} />}
    </>
  ),
  InLobby: ({ view }) => (
    <>
      <LobbyVerses view={view} />
      <HostPlays view={view} />
      <LobbyCards view={view} />
    </>
  ),
  Extras: CardsButton,
  InMenu: ({ view }) => (
    <>
      <VersesButton view={view} />
      {!isOnShow(view) && <BeatButton view={view} />}
    </>
  ),
  Background: Party,
  mark: (view, board, cell, isMarked) => cross(view, board, cell, !isMarked),
  stage: { Call: CallDisplay, className: ({ verse }) => (verse ? "singing" : "") },
  voice,
  paper: { CallerSheet: MasterBoard },
  bigScreen: onDemand(() => import("./big-screen")),
} satisfies Skin;
