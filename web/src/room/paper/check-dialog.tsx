/** The host checks a paper board that claims a win. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Failure } from "../../base/failure";
import { randomId } from "../../base/ids";
import { wholeNumber } from "../../base/numbers";
import type { NearAck, WholeRound } from "../../base/protocol";
import { isOnline, send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { ignoreComposingEnter, TextField, useRequest } from "../../ui/fields";
import { Opener } from "../../ui/opener";
import { Name } from "../../ui/text";
import { isOnShow } from "../big-screen/presenting";
import { useRounds } from "../evening/use-rounds";
import { CheckedBoard, Verdict } from "./checked-board";
import { holdsClaims, openClaims } from "./claims";
import { isNamed, shownName } from "./names";
import { t } from "./strings";
import { PlacedWinner } from "./winner";
import "./paper.css";

const HOLD_SECONDS = 6;

type Props = ViewProps & { first: string; onClose(): void };

/** Whoever won with this board last, since a guest mostly keeps theirs all evening. */
const holderOf = (rounds: WholeRound[], number: number | null) =>
  rounds
    .flatMap((round) => round.winners)
    .findLast((winner) => winner.paper === number && isNamed(winner))?.name;

export default function CheckDialog({ view, first, onClose }: Props) {
  const [typed, setTyped] = useState(first);
  const [ownName, setOwnName] = useState<string>();
  const [checked, setChecked] = useState<number>();
  const isNameUsed = useRef(false);
  const { run, busy, problem } = useRequest();
  const { rounds } = useRounds(view);
  const held = holdsClaims(view) ? view.claims : [];
  // A held claim waits for the timer's reveal.
  useHeldTimer(can(view, "pause") && !view.paused && !held.length);
  const noteChecked = useBackToCalling();
  const number = wholeNumber(typed);
  const name = ownName ?? holderOf(rounds, number) ?? "";
  const result = view.check?.number === checked && view.check;
  const isHeld = held.some((claim) => claim.number === checked);

  async function check(): Promise<Failure | null> {
    if (number === null) return { code: "bad_count" };
    const ack = await send("paper:check", { number, name }, "check", true);
    if (!ack?.ok) return ack?.error ?? null;
    noteChecked();
    // On a mirrored screen the room is watching the check itself.
    if (isOnShow(view)) onClose();
    setChecked(number);
    isNameUsed.current = true;
    (document.activeElement as HTMLElement | null)?.blur();
    return null;
  }

  function choose(next: string) {
    setTyped(next);
    // A name that has been sent was the last board's.
    if (isNameUsed.current) setOwnName(undefined);
    setChecked(undefined);
  }

  function rename(next: string) {
    setOwnName(next);
    isNameUsed.current = false;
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
        <TextField label={t("paper.name")} value={name} onChange={rename} />
        <Button
          type="submit"
          look={result || isHeld ? "plain" : "primary"}
          aria-busy={busy}
          disabled={view.phase === "lobby"}
        >
          {t("paper.checkIt")}
        </Button>
      </form>
      {problem}
      <p
        class="paper-verdict"
        role="status"
        data-won={result ? result.won : isHeld ? "held" : undefined}
      >
        {result ? <Verdict view={view} check={result} /> : isHeld && t("paper.held")}
      </p>
      {isHeld && can(view, "reveal") && (
        <Button look="primary" onClick={() => send("game:reveal", { turn: view.turn })}>
          {t("game.reveal")}
        </Button>
      )}
      {result && <CheckedBoard check={result} />}
      <PaperWinners view={view} />
      <Claims view={view} />
      {!isOnShow(view) && <Near view={view} onChoose={(near) => choose(String(near))} />}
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

/** After a check, the keyboard is back on the calls. Returns a function that notes a check. */
function useBackToCalling(): () => void {
  const hasChecked = useRef(false);
  useEffect(
    () => () => {
      if (hasChecked.current) document.querySelector<HTMLElement>("[aria-keyshortcuts=N]")?.focus();
    },
    [],
  );
  return () => {
    hasChecked.current = true;
  };
}

const takeBack = (number: number) => send("paper:takeBack", { number }, `take back ${number}`);
const about = (action: string, number: number) => `${action}: ${t("cards.number", { number })}`;

function PaperWinners({ view }: ViewProps) {
  return view.winners.map(
    ({ paper, place, name }) =>
      paper && (
        <div key={paper} class="paper-winner">
          <PlacedWinner winner={{ paper, place, name }} />
          <Opener
            icon="undo"
            label={about(t("paper.takeBack"), paper)}
            opens={(close) => (
              <Confirm
                title={about(t("paper.takeBack"), paper)}
                question={t("paper.takeBackAsk", { name: shownName({ name, paper }) })}
                answers={[[t("paper.takeBack"), () => takeBack(paper)]]}
                onClose={close}
              />
            )}
          />
        </div>
      ),
  );
}

/** Those that are held, and after the reveal those that did not win. */
function Claims({ view }: ViewProps) {
  const isHeld = holdsClaims(view);
  return openClaims(view).map(({ number, name }) => (
    <div key={number} class="paper-winner">
      <Name>{shownName({ name, paper: number })}</Name>
      {isNamed({ name, paper: number }) && <span class="tag">{t("cards.number", { number })}</span>}
      <span class="tag">{t(isHeld ? "paper.isHeld" : "paper.hasNotWon")}</span>
      {isHeld && (
        <Button
          icon="close"
          label={about(t("paper.dropClaim"), number)}
          onClick={() => takeBack(number)}
        />
      )}
    </div>
  ));
}

/** Folded, and asked for only when opened: others may see the host's screen. */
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
