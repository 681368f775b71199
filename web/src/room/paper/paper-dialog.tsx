/** The room's paper boards: printing them, or bringing in a set that was printed before. */

import { useState } from "preact/hooks";
import type { Failure } from "../../base/failure";
import { randomId } from "../../base/ids";
import type { BoardView, PaperView, SheetsAck, View } from "../../base/protocol";
import { send } from "../../client/session";
import { siteOf, useInvite } from "../../client/use-invite";
import type { ViewProps } from "../../client/view";
import { DeckProvider } from "../../content/deck";
import { lessonNameOf } from "../../stores/book/rooms";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { Form, TextField, useRequest } from "../../ui/fields";
import { Opener } from "../../ui/opener";
import { Code } from "../../ui/text";
import { useChosen } from "../settings/use-chosen";
import { type PaperGame, useSkin } from "../skin";
import { holdsClaims } from "./claims";
import { countFrom, jobFor, usePageLayout } from "./print/print";
import { notePrinted, printedFor } from "./printed";
import { rich, t } from "./strings";
import "./paper.css";

const BAD_COUNT: Failure = { code: "bad_count" };
const UNREACHABLE: Failure = { code: "unreachable" };

const addBoards = (count: number, set?: string) =>
  send("paper:add", { count, set }, `paper ${randomId()}`, true);
const askSheets = () => send("paper:sheets", {}, `sheets ${randomId()}`, true);

/** A shared screen has no lobby, so a game with no call yet starts again to take in a set. */
async function addBefore(view: View, count: number, set?: string) {
  const ack = await addBoards(count, set);
  const isTooLate = ack && !ack.ok && ack.error.code === "paper_too_late";
  if (!isTooLate || !view.settings.sameScreen || view.called.length || holdsClaims(view))
    return ack;
  send("game:end", {});
  const again = addBoards(count, set);
  send("game:rematch", {});
  send("game:start", {});
  return again;
}

type Job = ReturnType<typeof jobFor>;
type Sample = { game: PaperGame; cells: BoardView["cells"] };

export default function PaperDialog({ view, onClose }: ViewProps & { onClose(): void }) {
  const { paper, settings } = view;
  const { chosen } = useChosen(view);
  const { fields, print } = usePageLayout(view);
  const site = siteOf(useInvite(view.code, false).url);
  const [count, setCount] = useState(paper ? "10" : "30");
  const [sample, setSample] = useState<Sample>();
  const [wasWrong, setWrong] = useState(false);
  const { run, problem } = useRequest();
  const title = settings.title || lessonNameOf(view) || t(`variant.${settings.variant}`);
  const earlier = chosen && !paper && printedFor(chosen);

  async function withSheets(first: number, use: (job: Job, dealt: SheetsAck) => unknown) {
    const dealt = await askSheets();
    if (!dealt?.ok) return dealt?.error ?? UNREACHABLE;
    await use(jobFor(view, title, site, dealt, first), dealt);
    return null;
  }

  const printFrom = (first: number) =>
    withSheets(first, (job, { set, boards }) => {
      if (chosen) notePrinted(chosen, { set, count: boards.length });
      return print(job);
    });

  async function printMore() {
    const wanted = countFrom(count);
    const ack = wanted ? await addBefore(view, wanted) : null;
    if (!ack?.ok) return wanted ? (ack?.error ?? UNREACHABLE) : BAD_COUNT;
    return printFrom(ack.boards[0]?.number ?? 1);
  }

  async function bring({ set, count }: PaperView) {
    const ack = await addBefore(view, count, set);
    if (!ack?.ok) return ack?.error ?? UNREACHABLE;
    return withSheets(1, ({ game, boards }) => setSample({ game, cells: boards[0]?.cells ?? [] }));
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
          {rich("paper.inRoom", { set: <Code>{paper.set}</Code>, count: paper.count })}
        </p>
      ) : (
        <p class="muted">{t("paper.about")}</p>
      )}
      {earlier && (
        <Button onClick={() => run(() => bring(earlier))}>
          <span>{rich("paper.useEarlier", { ...earlier, set: <Code>{earlier.set}</Code> })}</span>
        </Button>
      )}
      {paper && sample ? (
        <Compare sample={sample} onSame={keep} onOther={remove} />
      ) : (
        <Form action={t(paper ? "paper.printMore" : "print.new")} submit={printMore}>
          <TextField
            label={t(paper ? "paper.howManyMore" : "print.count")}
            inputMode="numeric"
            value={count}
            onChange={setCount}
          />
          {fields}
        </Form>
      )}
      {problem}
      {paper ? (
        !sample && (
          <div class="row">
            <Button onClick={() => run(() => printFrom(1))}>{t("paper.printAgain")}</Button>
            <Remove view={view} onRemove={remove} />
          </div>
        )
      ) : (
        <OwnSet bring={bring} wasWrong={wasWrong} />
      )}
    </Dialog>
  );
}

type OwnSetProps = { wasWrong: boolean; bring(paper: PaperView): Promise<Failure | null> };

function OwnSet({ wasWrong, bring }: OwnSetProps) {
  const [set, setSet] = useState("");
  const [count, setCount] = useState("");
  async function submit() {
    const highest = countFrom(count);
    return !set.trim()
      ? { code: "bad_set" as const }
      : highest
        ? bring({ set, count: highest })
        : BAD_COUNT;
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
      </Form>
    </details>
  );
}

type CompareProps = { sample: Sample; onSame(): void; onOther(): void };

/** A mistyped code, or another lesson, gives other boards. Only the sheet in her hand can tell. */
function Compare({ sample: { game, cells }, onSame, onOther }: CompareProps) {
  const { Board } = useSkin();
  const label = t("cards.number", { number: 1 });
  return (
    <>
      <p>{t("paper.compare")}</p>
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
