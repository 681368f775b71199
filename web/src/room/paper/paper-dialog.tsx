/** The room's paper boards: printing them, or bringing in a set that was printed before. */

import { useState } from "preact/hooks";
import type { Failure } from "../../base/failure";
import { randomId } from "../../base/ids";
import { wholeNumber } from "../../base/numbers";
import {
  FIRST_EASIER_SHEET,
  MAX_EASIER_SHEETS,
  type PaperBoard,
  type PaperSetPayload,
  type PaperView,
  type SheetsAck,
  type View,
} from "../../base/protocol";
import { send } from "../../client/session";
import { siteOf, useInvite } from "../../client/use-invite";
import type { ViewProps } from "../../client/view";
import { DeckProvider } from "../../content/deck";
import { lessonNameOf, noteOf } from "../../stores/book/rooms";
import { classes } from "../../stores/book/store";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { Form, TextField, useRequest } from "../../ui/fields";
import { Opener } from "../../ui/opener";
import { Code } from "../../ui/text";
import { useChosen } from "../settings/use-chosen";
import { type PaperGame, useSkin } from "../skin";
import { holdsClaims } from "./claims";
import { countsFor, totalOf, useCounts } from "./print/counts";
import { countFrom, jobFor, usePageLayout } from "./print/print";
import { notePrinted, printedFor } from "./printed";
import { rich, t } from "./strings";
import "./paper.css";

const BAD_COUNT: Failure = { code: "bad_count" };
const UNREACHABLE: Failure = { code: "unreachable" };

const addBoards = (boards: PaperSetPayload) =>
  send("paper:add", boards, `paper ${randomId()}`, true);
const askSheets = () => send("paper:sheets", {}, `sheets ${randomId()}`, true);

/** A shared screen has no lobby, so a game with no call yet starts again to take in a set. */
async function addBefore(view: View, boards: PaperSetPayload) {
  const ack = await addBoards(boards);
  const isTooLate = ack && !ack.ok && ack.error.code === "paper_too_late";
  if (!isTooLate || !view.settings.sameScreen || view.called.length || holdsClaims(view))
    return ack;
  send("game:end", {});
  const again = addBoards(boards);
  send("game:rematch", {});
  send("game:start", {});
  return again;
}

type Job = ReturnType<typeof jobFor>;
type Sample = PaperBoard & { game: PaperGame };

export default function PaperDialog({ view, onClose }: ViewProps & { onClose(): void }) {
  const { paper, settings } = view;
  const { chosen } = useChosen(view);
  const { fields, print } = usePageLayout(view);
  const site = siteOf(useInvite(view.code, false).url);
  const group = classes.value.find(({ id }) => id === noteOf(view)?.classId);
  const ofClass = countsFor(group);
  const asked = useCounts(
    t(paper ? "paper.howManyMore" : "print.count"),
    paper ? { count: 10 } : (ofClass ?? { count: 30 }),
    settings.goal,
    Boolean(ofClass?.easier || paper?.easier || view.you.easier),
  );
  const [sample, setSample] = useState<Sample>();
  const [wasWrong, setWrong] = useState(false);
  const { run, problem } = useRequest();
  const title = settings.title || lessonNameOf(view) || t(`variant.${settings.variant}`);
  const earlier = chosen && !paper && printedFor(chosen);

  async function withSheets(use: (job: Job, dealt: SheetsAck) => unknown, only?: PaperBoard[]) {
    const dealt = await askSheets();
    if (!dealt?.ok) return dealt?.error ?? UNREACHABLE;
    await use(jobFor(view, title, site, dealt, only), dealt);
    return null;
  }

  const printBoards = (only?: PaperBoard[]) =>
    withSheets((job, { set, boards }) => {
      const easier = boards.filter(({ number }) => number >= FIRST_EASIER_SHEET).length;
      if (chosen) notePrinted(chosen, { set, count: boards.length - easier, easier });
      return print(job);
    }, only);

  async function printMore() {
    const wanted = asked.counts;
    const ack = wanted ? await addBefore(view, wanted) : null;
    if (!ack?.ok) return wanted ? (ack?.error ?? UNREACHABLE) : BAD_COUNT;
    return printBoards(ack.boards);
  }

  async function bring(printed: PaperView) {
    const ack = await addBefore(view, printed);
    if (!ack?.ok) return ack?.error ?? UNREACHABLE;
    return withSheets(({ game, boards: [board] }) => setSample(board && { game, ...board }));
  }

  function keep() {
    // A code that was only typed never displaces the set that this device printed.
    if (chosen && paper && !printedFor(chosen)) notePrinted(chosen, paper);
    onClose();
  }

  function remove() {
    setWrong(Boolean(sample));
    setSample(undefined);
    send("paper:clear", {});
  }

  return (
    <Dialog title={t("paper.title")} onClose={onClose}>
      {paper ? (
        <p class="note" role="status">
          {paper.count > 0 &&
            rich("paper.inRoom", { set: <Code>{paper.set}</Code>, count: paper.count })}{" "}
          {paper.easier &&
            t("print.easierRange", {
              first: FIRST_EASIER_SHEET,
              last: FIRST_EASIER_SHEET + paper.easier - 1,
            })}
        </p>
      ) : (
        <p class="muted">{t("paper.about")}</p>
      )}
      {earlier && (
        <Button onClick={() => run(() => bring(earlier))}>
          <span>
            {rich("paper.useEarlier", { count: totalOf(earlier), set: <Code>{earlier.set}</Code> })}
          </span>
        </Button>
      )}
      {paper && sample ? (
        <Compare sample={sample} onSame={keep} onOther={remove} />
      ) : (
        <Form action={t(paper ? "paper.printMore" : "print.new")} submit={printMore}>
          {asked.fields}
          {fields}
        </Form>
      )}
      {problem}
      {paper ? (
        !sample && (
          <div class="row">
            <Button onClick={() => run(() => printBoards())}>{t("paper.printAgain")}</Button>
            <Remove view={view} onRemove={remove} />
          </div>
        )
      ) : (
        <OwnSet bring={bring} wasWrong={wasWrong} offersEasier={settings.variant === "thai"} />
      )}
    </Dialog>
  );
}

type OwnSetProps = {
  wasWrong: boolean;
  offersEasier: boolean;
  bring(paper: PaperView): Promise<Failure | null>;
};

function OwnSet({ wasWrong, offersEasier, bring }: OwnSetProps) {
  const [set, setSet] = useState("");
  const [count, setCount] = useState("");
  const [lastEasier, setLastEasier] = useState("");
  const easier = lastEasier.trim() ? (wholeNumber(lastEasier) ?? 0) - FIRST_EASIER_SHEET + 1 : 0;
  async function submit() {
    if (!set.trim()) return { code: "bad_set" as const };
    const highest = countFrom(count);
    const isSound = highest && easier >= 0 && easier <= MAX_EASIER_SHEETS;
    return isSound ? bring({ set, count: highest, easier }) : BAD_COUNT;
  }
  return (
    <details open={wasWrong || undefined}>
      <summary>{t("paper.haveSome")}</summary>
      {wasWrong && (
        <p class="note" role="status">
          {t("paper.otherSet")}
        </p>
      )}
      <Form action={t("paper.use")} look="plain" submit={submit}>
        <TextField
          label={t("paper.setCode")}
          class="code"
          autocapitalize="characters"
          required
          value={set}
          onChange={setSet}
        />
        <TextField
          label={t("paper.highest")}
          inputMode="numeric"
          required
          value={count}
          onChange={setCount}
        />
        {offersEasier && (
          <TextField
            label={t("print.highestEasier")}
            inputMode="numeric"
            value={lastEasier}
            onChange={setLastEasier}
          />
        )}
      </Form>
    </details>
  );
}

type CompareProps = { sample: Sample; onSame(): void; onOther(): void };

/** A mistyped code, or another lesson, gives other boards. Only the sheet in her hand can tell. */
function Compare({ sample: { game, cells, number }, onSame, onOther }: CompareProps) {
  const { Board } = useSkin();
  const label = t("cards.number", { number });
  return (
    <>
      <p>{t("paper.compare", { number })}</p>
      <DeckProvider deck={game}>
        <div class="seat paper-preview">
          <Board board={{ playerId: "", cells, marked: [] }} label={label} onTap={() => {}} />
        </div>
      </DeckProvider>
      <Button look="primary" onClick={onSame}>
        {t("paper.same")}
      </Button>
      <Button onClick={onOther}>{t("paper.differs")}</Button>
    </>
  );
}

function Remove({ view, onRemove }: ViewProps & { onRemove(): void }) {
  const wins = view.winners.some(({ paper }) => paper) ? t("paper.removeWins") : "";
  return (
    <Opener
      opens={(close) => (
        <Confirm
          title={t("paper.remove")}
          question={`${t("paper.removeAsk")} ${wins}`}
          answers={[[t("paper.remove"), onRemove]]}
          onClose={close}
        />
      )}
    >
      {t("paper.remove")}
    </Opener>
  );
}
