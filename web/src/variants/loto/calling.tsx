import { useState } from "preact/hooks";
import { wholeNumber } from "../../base/numbers";
import { isUnsent } from "../../client/session";
import type { ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { TextField } from "../../ui/fields";
import { Opener } from "../../ui/opener";
import { t } from "./strings";
import { TakeBack } from "./take-back";

type Props = ViewProps & { onCall(symbol: string): void };

export function Calling(props: Props) {
  return (
    <Opener
      label={`${t("loto.enter")} 123`}
      opens={(close) => <EnterNumber {...props} onClose={close} />}
    >
      123
    </Opener>
  );
}

/** Stays open, since the next number from the bag is seconds away. */
function EnterNumber({ view, onCall, onClose }: Props & { onClose(): void }) {
  const [typed, setTyped] = useState("");
  const isBusy = isUnsent("game:call", "game:undo");
  const latest = view.called.at(-1);
  const symbol = String(wholeNumber(typed));
  const problem = view.pool.includes(symbol)
    ? view.called.includes(symbol) && "error.already_called"
    : "loto.notANumber";
  const [shown, setShown] = useState<typeof problem>(false);
  function submit(event: Event) {
    event.preventDefault();
    // A call carries the turn number, which the previous call has yet to advance.
    if (isBusy) return;
    setShown(problem);
    if (problem) return;
    onCall(symbol);
    setTyped("");
  }
  return (
    <Dialog title={t("loto.enter")} onClose={onClose}>
      <form class="name-field" onSubmit={submit}>
        <TextField
          label={t("loto.number")}
          inputMode="numeric"
          autofocus
          required
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" look="primary" aria-busy={isBusy}>
          {t("loto.call")}
        </Button>
      </form>
      <div class="last-called">
        <p class={shown ? "problem" : "muted"} role="status">
          {shown ? t(shown) : latest && t("loto.lastCalled", { number: latest })}
        </p>
        <TakeBack view={view} />
      </div>
    </Dialog>
  );
}
