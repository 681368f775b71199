/** A player's own cards: how many, swapping, and export and import. */
import { useState } from "preact/hooks";
import { download, downloadJson, readJson } from "../../base/files";
import { type BoardView, MAX_CARDS } from "../../base/protocol";
import { send } from "../../client/session";
import { can, ownBoard, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { Choice } from "../../ui/fields";
import { FileButton } from "../../ui/file-button";
import { lazy } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import { Card } from "./card";
import { cardImage } from "./card-image";
import { forgetCrosses } from "./crosses";
import { t } from "./strings";

const PrintDialog = lazy(() => import("../../room/print/print"));

const CARD_FILE = { format: "thaibingo-loto-card", version: 1 };
const COUNTS = Array.from({ length: MAX_CARDS }, (_, index) => index + 1);

/** Acts at once, unless one of these cards would lose crosses. */
type Ask = (lost: BoardView[], act: () => void) => void;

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
  const { boards } = view.you;
  const [unconfirmed, setUnconfirmed] = useState<{ act(): void } | null>(null);
  const ask: Ask = (lost, act) =>
    lost.some(({ marked }) => marked.length) ? setUnconfirmed({ act }) : act();
  return (
    <>
      {can(view, "cards") && ownBoard(view) && (
        <Choice
          legend={t("cards.count")}
          value={boards.length}
          options={COUNTS.map((count) => [count, count])}
          onChange={(count) => ask(boards.slice(count), () => send("cards:count", { count }))}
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
          title={t("cards.wipe")}
          question={t("cards.dropAsk")}
          answers={[[t("cards.wipe"), unconfirmed.act]]}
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

  async function swap(cells?: unknown[][]) {
    const ack = await send("cards:swap", { board: index, cells }, `swap ${index}`, true);
    if (ack?.ok) forgetCrosses();
    setProblem(ack && !ack.ok ? t(`error.${ack.error.code}`, ack.error.facts) : "");
  }
  const askThenSwap = (cells?: unknown[][]) => ask([board], () => swap(cells));

  async function importCard(file: File) {
    const read = await readJson(file, CARD_FILE);
    if (typeof read === "string") return setProblem(t(read));
    const { cells } = read;
    const isSmall = (list: unknown): list is unknown[] => Array.isArray(list) && list.length < 99;
    if (isSmall(cells) && cells.every(isSmall)) askThenSwap(cells);
    else setProblem(t("error.card_shape"));
  }

  const asNumbers = board.cells.map((row) => row.map((symbol) => (symbol ? Number(symbol) : null)));
  return (
    <div class="stack">
      <div class="seat preview" inert={view.phase !== "lobby"}>
        <Card board={board} label={t("cards.number", { number: index + 1 })} onTap={() => {}} />
      </div>
      <div class="row">
        {can(view, "cards") && (
          <>
            <Button icon="dice" onClick={() => askThenSwap()}>
              {t("cards.swap")}
            </Button>
            {board.marked.length > 0 && (
              <Button onClick={() => askThenSwap(board.cells)}>{t("cards.wipe")}</Button>
            )}
            <FileButton accept=".json,application/json" onFile={importCard}>
              {t("cards.import")}
            </FileButton>
          </>
        )}
        <Button onClick={async () => download(`${name}.png`, await cardImage(board.cells))}>
          {t("cards.saveImage")}
        </Button>
        <Button onClick={() => downloadJson(`${name}.json`, { ...CARD_FILE, cells: asNumbers })}>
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
