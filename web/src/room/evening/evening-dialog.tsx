/** The evening's rounds with their prizes and winners. The host sets them here, and exports them. */
import { useState } from "preact/hooks";
import { toCsv } from "../../base/csv";
import { download } from "../../base/files";
import {
  MAX_PRIZE_LENGTH,
  MAX_PRIZES,
  MAX_TITLE_LENGTH,
  type View,
  type WholeRound,
} from "../../base/protocol";
import { isOnline, send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { Form, Obstacle, TextField } from "../../ui/fields";
import { Opener } from "../../ui/opener";
import { Name } from "../../ui/text";
import { PlacedWinner } from "../paper/winner";
import { startAnew } from "./next-round";
import { lengthOf, prizeLines, readPrizes } from "./prizes";
import { winnerRows } from "./rounds";
import { t } from "./strings";
import { TieButton } from "./tie-button";
import { useRounds } from "./use-rounds";
import "./evening.css";

const PLACES_SHOWN = 3;

export default function EveningDialog({ view, onClose }: ViewProps & { onClose(): void }) {
  const isHost = can(view, "manage");
  const { rounds, isWhole } = useRounds(view);
  const hasRounds = rounds.length > 0;
  const form = <PrizeForm view={view} onSaved={onClose} />;
  return (
    <Dialog title={t(hasRounds ? "evening.winners" : "evening.prizes")} onClose={onClose}>
      {(hasRounds || !isHost) && <Rounds view={view} won={rounds} />}
      <TieButton view={view} />
      {isHost && !hasRounds && form}
      {isHost && hasRounds && (
        <>
          <Button
            look="primary"
            icon="download"
            disabled={!isWhole}
            onClick={() => exportWinners(view, rounds)}
          >
            {t("evening.export")}
          </Button>
          <details>
            <summary>{t("evening.edit")}</summary>
            {form}
          </details>
          <NewEvening view={view} />
        </>
      )}
    </Dialog>
  );
}

function exportWinners(view: View, rounds: WholeRound[]): void {
  const names = ["round", "prize", "place", "name", "paper"] as const;
  const heading = names.map((name) => t(`evening.column.${name}`));
  download(`winners-${view.code}.csv`, toCsv([heading, ...winnerRows(rounds)]));
}

function Rounds({ view, won }: ViewProps & { won: WholeRound[] }) {
  const toCome = view.settings.prizes
    .map((prize, at) => ({ number: at + 1, prize, winners: [] }))
    .slice(won.at(-1)?.number ?? 0);
  return (
    <ol class="rounds" tabIndex={0} aria-label={t("evening.winners")}>
      {[...won, ...toCome].map(({ number, prize, winners }) => (
        <li key={number} aria-current={number === view.round}>
          <h3>
            {t("evening.round", { round: number })}
            {prize && [" · ", <Name key="prize">{prize}</Name>]}
          </h3>
          {winners.map(
            (winner, at) =>
              winner.place <= PLACES_SHOWN && (
                <p key={at}>
                  <PlacedWinner winner={winner} />
                </p>
              ),
          )}
        </li>
      ))}
    </ol>
  );
}

function PrizeForm({ view: { settings, round }, onSaved }: ViewProps & { onSaved(): void }) {
  const [title, setTitle] = useState(settings.title);
  const [lines, setLines] = useState(prizeLines(settings.prizes));
  const prizes = readPrizes(lines);
  const tooLong = prizes.findIndex((prize) => lengthOf(prize) > MAX_PRIZE_LENGTH) + 1;
  async function save() {
    const ack = await send("room:settings", { settings: { title, prizes } }, "prizes", true);
    if (ack?.ok) onSaved();
    return ack && !ack.ok ? ack.error : null;
  }
  return (
    <Form action={t("settings.save")} submit={save}>
      <TextField
        label={t("evening.title")}
        value={title}
        problem={
          lengthOf(title) > MAX_TITLE_LENGTH
            ? t("evening.longTitle", { most: MAX_TITLE_LENGTH })
            : undefined
        }
        onChange={setTitle}
      />
      <label class="field">
        <span>{t("evening.prizeLines")}</span>
        <textarea
          rows={6}
          dir="auto"
          value={lines}
          onInput={({ currentTarget }) => setLines(currentTarget.value)}
        />
      </label>
      {tooLong > 0 && (
        <Obstacle>{t("evening.longPrize", { number: tooLong, most: MAX_PRIZE_LENGTH })}</Obstacle>
      )}
      {prizes.length > MAX_PRIZES && (
        <Obstacle>{t("evening.manyPrizes", { most: MAX_PRIZES })}</Obstacle>
      )}
      <p class="muted">
        {round > 1 && t("evening.atRound", { round })} {t("evening.about")}
      </p>
    </Form>
  );
}

function NewEvening({ view }: ViewProps) {
  const title = t("evening.anew");
  const question = [t("evening.anewAsk"), can(view, "end") ? t("evening.anewEnds") : ""];
  return (
    <Opener
      look="quiet"
      disabled={!isOnline.value}
      opens={(close) => (
        <Confirm
          title={title}
          question={question.join(" ")}
          answers={[[title, () => startAnew(view)]]}
          onClose={close}
        />
      )}
    >
      {title}
    </Opener>
  );
}
