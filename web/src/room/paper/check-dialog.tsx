/** The host checks a paper board that claims a win. */
import { useEffect, useState } from "preact/hooks";
import type { Failure } from "../../base/failure";
import { randomId } from "../../base/ids";
import { wholeNumber } from "../../base/numbers";
import type { NearAck, View } from "../../base/protocol";
import { isOnline, send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { ignoreComposingEnter, TextField, useRequest } from "../../ui/fields";
import { CheckedBoard, Verdict } from "./checked-board";
import { isNamed } from "./names";
import { t } from "./strings";
import { PlacedWinner } from "./winner";
import "./paper.css";

const HOLD_SECONDS = 6;

type Props = ViewProps & { first: string; onClose(): void };

/** Whoever won with this board last, since a guest mostly keeps theirs all evening. */
const holderOf = ({ rounds, winners }: View, number: number | null) =>
  [...rounds.flatMap((round) => round.winners), ...winners].findLast(
    (winner) => winner.paper === number && isNamed(winner),
  )?.name;

export default function CheckDialog({ view, first, onClose }: Props) {
  const [typed, setTyped] = useState(first);
  const [ownName, setOwnName] = useState<string>();
  const [checked, setChecked] = useState<number>();
  const { run, busy, problem } = useRequest();
  useHeldTimer(can(view, "pause") && !view.paused);
  const number = wholeNumber(typed);
  const name = ownName ?? holderOf(view, number) ?? "";
  const result = view.check?.number === checked && view.check;

  async function check(): Promise<Failure | null> {
    if (number === null) return { code: "bad_count" };
    const ack = await send("paper:check", { number, name }, "check", true);
    if (!ack?.ok) return ack?.error ?? null;
    // On a mirrored screen the room is watching the check itself.
    if (document.querySelector(".show")) onClose();
    setChecked(number);
    (document.activeElement as HTMLElement | null)?.blur();
    return null;
  }

  function choose(next: string) {
    setTyped(next);
    // The name was the last board's.
    if (checked) setOwnName(undefined);
    setChecked(undefined);
  }

  return (
    <Dialog title={t("paper.check")} onClose={onClose}>
      {view.phase === "lobby" && <p class="note">{t("paper.notStarted")}</p>}
      <form
        class="paper-claim"
        onKeyDown={ignoreComposingEnter}
        onSubmit={(event) => {
          event.preventDefault();
          run(check);
        }}
      >
        <TextField
          label={t("paper.number")}
          inputMode="numeric"
          autofocus={!first}
          required
          value={typed}
          onChange={choose}
        />
        <TextField label={t("paper.name")} value={name} onChange={setOwnName} />
        <Button
          type="submit"
          look={result ? "plain" : "primary"}
          aria-busy={busy}
          disabled={view.phase === "lobby"}
        >
          {t("paper.checkIt")}
        </Button>
      </form>
      {problem}
      <p class="paper-verdict" role="status" data-won={result ? result.won : undefined}>
        {result && <Verdict view={view} check={result} />}
      </p>
      {result && <CheckedBoard check={result} />}
      <PaperWinners view={view} />
      <Near view={view} onChoose={(near) => choose(String(near))} />
    </Dialog>
  );
}

/** No number is called over a claim. */
function useHeldTimer(isTimed: boolean): void {
  useEffect(() => {
    if (!isTimed) return;
    const hold = () =>
      document.hidden || send("game:hold", { seconds: HOLD_SECONDS }, "hold for a check", true);
    hold();
    const timer = setInterval(hold, 500 * HOLD_SECONDS);
    return () => clearInterval(timer);
  }, [isTimed]);
}

function PaperWinners({ view }: ViewProps) {
  return view.winners.map(
    ({ paper, place, name }) =>
      paper && (
        <p key={paper} class="paper-winner">
          <PlacedWinner winner={{ paper, place, name }} />
          <Button
            icon="undo"
            aria-label={`${t("paper.takeBack")}: ${t("cards.number", { number: paper })}`}
            onClick={() => send("paper:takeBack", { number: paper }, `take back ${paper}`)}
          >
            {t("paper.takeBack")}
          </Button>
        </p>
      ),
  );
}

/** Folded, and asked for only when opened: the host's screen may be on the wall. */
function Near({ view, onChoose }: ViewProps & { onChoose(number: number): void }) {
  const [isOpen, setOpen] = useState(false);
  const [near, setNear] = useState<NearAck>();
  useEffect(() => {
    if (!isOpen || !isOnline.value) return;
    send("paper:near", {}, `near ${randomId()}`, true).then((ack) => ack?.ok && setNear(ack));
  }, [isOpen, view.called.length, view.paper?.count, isOnline.value]);
  const list = (kind: keyof NearAck) => (
    <fieldset class="paper-near">
      <legend>{t(`paper.${kind}`, { count: near?.[kind].length ?? 0 })}</legend>
      {near?.[kind].map((number) => (
        <Button key={number} onClick={() => onChoose(number)}>
          {number}
        </Button>
      ))}
    </fieldset>
  );
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t("paper.near")}</summary>
      {near && [list("complete"), list("waiting")]}
    </details>
  );
}
