/** A player's own cards: how many, swapping, and export and import. */
import { useState } from "preact/hooks";
import { download, downloadJson } from "../../base/files";
import { type BoardView, type CardPayload, MAX_CARDS, type View } from "../../base/protocol";
import { isOnline, view as latestView, send, unsent } from "../../client/session";
import { can, ownBoard, type ViewProps } from "../../client/view";
import { deliverMark, expectedBoards } from "../../room/moves";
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
import { t } from "./strings";

const PrintDialog = lazy(() => import("../../room/print/print"));

const COUNTS = Array.from({ length: MAX_CARDS }, (_, index) => index + 1);

/** Acts at once, unless that would lose crosses, or a card that the player brought. */
type Ask = (title: string, lost: BoardView[], act: () => void) => void;
type Question = { title: string; question: string; act(): void };

/** A change that waited for the network would take the crosses that were made meanwhile. */
const canChange = (view: View) => can(view, "cards") && isOnline.value;

export function LobbyCards({ view }: ViewProps) {
  if (!view.you.id) return null;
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
  const hold = (count: number) =>
    ask(t("cards.putAway"), boards.slice(count), () => send("cards:count", { count }));
  return (
    <>
      {can(view, "cards") && !isOnline.value && <p class="note">{t("cards.needNetwork")}</p>}
      {canChange(view) && ownBoard(view) && (
        <Choice
          legend={t("cards.count")}
          value={wanted ?? boards.length}
          options={COUNTS.map((count) => [count, count])}
          onChange={hold}
        />
      )}
      {boards.map((board, index) => (
        <OneCard key={index} view={view} board={board} index={index} ask={ask} />
      ))}
      <Opener
        opens={(close) => (
          <PrintDialog view={view} own={boards.map(({ cells }) => cells)} onClose={close} />
        )}
      >
        {t("print.title")}
      </Opener>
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

  return (
    <div class="stack">
      <div ref={measured} class="seat preview" inert={view.phase !== "lobby"}>
        <Card board={board} label={t("cards.number", { number: index + 1 })} onTap={() => {}} />
      </div>
      <div class="row">
        {canChange(view) && (
          <>
            <Button icon="dice" onClick={() => ask(t("cards.swap"), [board], swap)}>
              {t("cards.swap")}
            </Button>
            {board.marked.length > 0 && <Button onClick={wipe}>{t("cards.wipe")}</Button>}
            <FileButton accept=".json,application/json" onFile={importCard}>
              {t("cards.import")}
            </FileButton>
          </>
        )}
        <Button onClick={async () => download(`${name}.png`, await cardImage(board.cells))}>
          {t("cards.saveImage")}
        </Button>
        <Button onClick={() => downloadJson(`${name}.json`, cardFile(board))}>
          {t("cards.saveJson")}
        </Button>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
