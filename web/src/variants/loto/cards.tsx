/** A player's own cards: how many, swapping, and export and import. */
import { useState } from "preact/hooks";
import { download, downloadJson } from "../../base/files";
import type { BoardView, CardPayload, View } from "../../base/protocol";
import { isOnline, view as latestView, send, unsent } from "../../client/session";
import { can, ownBoard, type ViewProps } from "../../client/view";
import { deliverMark, expectedBoards } from "../../room/board/moves";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { Choice } from "../../ui/fields";
import { FileButton } from "../../ui/file-button";
import { lazy } from "../../ui/lazy";
import { measured } from "../../ui/measured";
import { Opener } from "../../ui/opener";
import { toast } from "../../ui/toasts";
import { Card } from "./card";
import { type CardFile, cardFile, readCardFile } from "./card-file";
import { cardImage } from "./card-image";
import { forgetCrosses } from "./crosses";
import { cardCounts } from "./settings";
import { t } from "./strings";

const PrintOwnCards = lazy(() => import("../../room/paper/print/own-cards"));

/** Acts at once, unless that would lose crosses, or a card that the player brought. */
type Ask = (title: string, lost: BoardView[], act: () => void) => void;
type Question = { title: string; question: string; act(): void };

/** A change that waited for the network would take the crosses that were made meanwhile. */
const canChange = (view: View) => can(view, "cards") && isOnline.value;

export function LobbyCards({ view }: ViewProps) {
  if (!view.you.boards.length) return null;
  return (
    <section class="card stack">
      <h2>{t("cards.title")}</h2>
      <Cards view={view} />
    </section>
  );
}

export function CardsDialog({ view, onClose }: ViewProps & { onClose(): void }) {
  return (
    <Dialog title={t("cards.title")} onClose={onClose}>
      <Cards view={view} />
    </Dialog>
  );
}

function Cards({ view }: ViewProps) {
  const boards = expectedBoards(view);
  const [unconfirmed, setUnconfirmed] = useState<Question | null>(null);
  const ask: Ask = (title, lost, act) => {
    const losses = [
      lost.some(({ own }) => own) && t("cards.ownAsk"),
      lost.some(({ marked }) => marked.length) && t("cards.dropAsk"),
    ];
    const question = losses.filter(Boolean).join(" ");
    if (question) setUnconfirmed({ title, question, act });
    else act();
  };
  const wanted = unsent.value.findLast(({ event }) => event === "cards:count")?.payload.count as
    | number
    | undefined;
  // A late guest may take more, and give none back.
  const mayAdd = view.you.mayAddCards && isOnline.value;
  const counts = cardCounts(view.settings.maxCards).slice(mayAdd ? boards.length - 1 : 0);
  const hold = (count: number) =>
    ask(t("cards.putAway"), boards.slice(count), () => send("cards:count", { count }));
  return (
    <>
      {can(view, "cards") && !isOnline.value && <p class="note">{t("cards.needNetwork")}</p>}
      {(canChange(view) || mayAdd) && ownBoard(view) && counts.length > 1 && (
        <Choice
          legend={t("cards.count")}
          value={wanted ?? boards.length}
          options={counts}
          onChange={hold}
        />
      )}
      {boards.map((board, index) => (
        <OneCard key={index} view={view} board={board} index={index} ask={ask} />
      ))}
      {unconfirmed && (
        <Confirm
          title={unconfirmed.title}
          question={unconfirmed.question}
          answers={[[unconfirmed.title, unconfirmed.act]]}
          onClose={() => setUnconfirmed(null)}
        />
      )}
    </>
  );
}

function OneCard({
  view,
  board,
  index,
  ask,
}: ViewProps & { board: BoardView; index: number; ask: Ask }) {
  const [problem, setProblem] = useState("");
  const name = `lo-to-${index + 1}`;

  async function swap(card: Pick<CardPayload, "cells" | "own"> = {}) {
    const ack = await send("cards:swap", { board: index, ...card }, `swap ${index}`, true);
    if (ack?.ok) forgetCrosses(index);
    setProblem(ack && !ack.ok ? t(`error.${ack.error.code}`, ack.error.facts) : "");
    return ack?.ok;
  }

  async function bring({ cells, crosses }: CardFile) {
    const now = (await swap({ cells, own: true })) && latestView.peek();
    if (!now || !crosses.length) return;
    // Elsewhere a cross needs its call, and cards change only before the first.
    if (now.settings.calling !== "none" || !can(now, "mark")) return toast(t("cards.cameClean"));
    for (const cell of crosses) deliverMark(now, index, cell, true);
  }

  async function importCard(file: File) {
    const read = await readCardFile(file);
    if (typeof read === "string") setProblem(t(read));
    else ask(t("cards.replace"), [board], () => bring(read));
  }

  const wipe = () =>
    ask(t("cards.wipe"), [{ ...board, own: false }], () => swap({ cells: board.cells }));

  const label = t("cards.number", { number: index + 1 });
  const saveImage = async () => download(`${name}.png`, await cardImage(board.cells));
  function menu(close: () => void) {
    const item = (text: string, act: () => unknown) => (
      <Button onClick={() => [close(), act()]}>{text}</Button>
    );
    return (
      <Dialog title={label} onClose={close}>
        {canChange(view) && (
          <>
            {item(t("cards.swap"), () => ask(t("cards.swap"), [board], swap))}
            {board.marked.length > 0 && item(t("cards.wipe"), wipe)}
            <FileButton
              accept=".json,application/json"
              onFile={(file) => [close(), importCard(file)]}
            >
              {t("cards.import")}
            </FileButton>
          </>
        )}
        {item(t("cards.saveImage"), saveImage)}
        {item(t("cards.saveJson"), () => downloadJson(`${name}.json`, cardFile(board)))}
        <Opener opens={(onClose) => <PrintOwnCards view={view} onClose={onClose} />}>
          {t("print.title")}
        </Opener>
      </Dialog>
    );
  }

  return (
    <div class="stack">
      <div ref={measured} class="seat preview" inert={view.phase !== "lobby"}>
        <Card board={board} label={label} onTap={() => {}} />
      </div>
      <Opener look="quiet" icon="more" opens={menu}>
        {t("cards.menu")}
      </Opener>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
