import type { View } from "../../base/protocol";
import { type ViewProps, winCount } from "../../client/view";
import type { Skin, VoiceSkin } from "../../room/skin";
import { onDemand } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import { Calling } from "./calling";
import { Card } from "./card";
import { CardsDialog, LobbyCards } from "./cards";
import { CrossTools, cross } from "./crosses";
import { Called, MasterBoard, Numeral } from "./master-board";
import { numberWords, WAITING, WON } from "./phrases";
import { t } from "./strings";
import "./loto.css";
import "./play.css";

const waitingRows = ({ you }: View) =>
  you.boards.flatMap(({ waiting = [], cells }, card) =>
    waiting.map(([row, col]) => ({ row: `${card} ${row}`, symbol: cells[row]?.[col] ?? "" })),
  );

function CallDisplay({ view }: ViewProps) {
  const symbol = view.called.at(-1);
  const waiting = [...new Set(waitingRows(view).map((row) => row.symbol))].sort(
    (a, b) => Number(a) - Number(b),
  );
  const prompt = view.settings.calling === "none" ? "loto.crossFreely" : "loto.noNumberYet";
  return (
    <>
      {view.settings.calling !== "none" && (
        <span key={symbol} class={`face ball ${symbol ? "shown" : "hidden"}`} translate={false}>
          {symbol}
        </span>
      )}
      <p>
        {symbol ? (
          <strong lang="vi" translate={false}>
            {numberWords(symbol)}
          </strong>
        ) : (
          <strong>{t(prompt)}</strong>
        )}
        <span class="waits" lang="vi" translate={false}>
          {waiting.map((number, index) => (
            <span key={number} class="tag close">
              <span class={index ? "unseen" : undefined}>{WAITING} </span>
              {number}
            </span>
          ))}
        </span>
      </p>
    </>
  );
}

const Extras = ({ view }: ViewProps) =>
  view.you.boards.length ? (
    <Opener icon="card" opens={(close) => <CardsDialog view={view} onClose={close} />}>
      {t("cards.title")}
    </Opener>
  ) : null;

const voice: VoiceSkin = {
  words(view) {
    const symbol = view.called.at(-1);
    return symbol ? { language: view.language, phrases: [numberWords(symbol)] } : undefined;
  },
  announcement(view, before) {
    if (!before) return [];
    const symbol = view.called.at(-1);
    const drawn = symbol && view.called.length > before.called.length ? [numberWords(symbol)] : [];
    if (winCount(view) > winCount(before)) return [...drawn, WON];
    const known = waitingRows(before).map(({ row }) => row);
    const fresh = waitingRows(view).filter(({ row }) => !known.includes(row));
    return [...drawn, ...fresh.flatMap(({ symbol }) => [WAITING, numberWords(symbol)])];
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
      {(view.settings.calling === "none" || view.you.mayAddCards) && <Extras view={view} />}
    </>
  ),
  InLobby: LobbyCards,
  Extras,
  mark: (view, board, cell, isMarked) => cross(view, board, cell, !isMarked),
  stage: { Call: CallDisplay },
  voice,
  paper: { CallerSheet: MasterBoard },
  bigScreen: onDemand(() => import("./big-screen")),
} satisfies Skin;
