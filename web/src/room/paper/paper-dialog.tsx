/** The room's paper boards: printing them, or bringing in a set that was printed before. */
import { useState } from "preact/hooks";
import type { Failure } from "../../base/failure";
import { randomId } from "../../base/ids";
import type { BoardView, PaperView } from "../../base/protocol";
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
import { countFrom, jobFor, usePageLayout } from "./print/print";
import { notePrinted, printedFor } from "./printed";
import { rich, t } from "./strings";
import "./paper.css";

const BAD_COUNT: Failure = { code: "bad_count" };
const UNREACHABLE: Failure = { code: "unreachable" };

const addBoards = (count: number, set?: string) =>
  send("paper:add", { count, set }, `paper ${randomId()}`, true);
const askSheets = () => send("paper:sheets", {}, `sheets ${randomId()}`, true);

type Sample = { game: PaperGame; cells: BoardView["cells"] };

export default function PaperDialog({ view, onClose }: ViewProps & { onClose(): void }) {
  const { paper, settings } = view;
  const { chosen } = useChosen(view);
  const { fields, print } = usePageLayout(view);
  const site = siteOf(useInvite(view.code, false).url);
  const [count, setCount] = useState(paper ? "10" : "30");
  const [sample, setSample] = useState<Sample>();
  const { run, problem } = useRequest();
  const title = settings.title || lessonNameOf(view) || t(`variant.${settings.variant}`);
  const earlier = chosen && !paper && printedFor(chosen);

  async function withSheets(first: number, use: (job: ReturnType<typeof jobFor>) => unknown) {
    const dealt = await askSheets();
    if (!dealt?.ok) return dealt?.error ?? UNREACHABLE;
    if (chosen) notePrinted(chosen, { set: dealt.set, count: dealt.boards.length });
    await use(jobFor(view, title, site, dealt, first));
    return null;
  }

  async function printMore() {
    const wanted = countFrom(count);
    const ack = wanted ? await addBoards(wanted) : null;
    if (!ack?.ok) return wanted ? (ack?.error ?? UNREACHABLE) : BAD_COUNT;
    return withSheets(ack.boards[0]?.number ?? 1, print);
  }

  async function bring({ set, count }: PaperView) {
    const ack = await addBoards(count, set);
    if (!ack?.ok) return ack?.error ?? UNREACHABLE;
    return withSheets(1, ({ game, boards }) => setSample({ game, cells: boards[0]?.cells ?? [] }));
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
        <Compare sample={sample} onClose={onClose} />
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
        <div class="row">
          <Button onClick={() => run(() => withSheets(1, print))}>{t("paper.printAgain")}</Button>
          {view.phase === "lobby" && <Remove onRemove={() => setSample(undefined)} />}
        </div>
      ) : (
        <OwnSet bring={bring} />
      )}
    </Dialog>
  );
}

function OwnSet({ bring }: { bring(paper: PaperView): Promise<Failure | null> }) {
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
    <details>
      <summary>{t("paper.haveSome")}</summary>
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

/** A mistyped code, or another lesson, gives other boards. Only the sheet in her hand can tell. */
function Compare({ sample: { game, cells }, onClose }: { sample: Sample; onClose(): void }) {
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
      <Button look="primary" onClick={onClose}>
        {t("paper.same")}
      </Button>
    </>
  );
}

function Remove({ onRemove }: { onRemove(): void }) {
  function remove() {
    onRemove();
    send("paper:clear", {});
  }
  return (
    <Opener
      opens={(close) => (
        <Confirm
          title={t("paper.remove")}
          question={t("paper.removeAsk")}
          answers={[[t("paper.remove"), remove]]}
          onClose={close}
        />
      )}
    >
      {t("paper.remove")}
    </Opener>
  );
}
