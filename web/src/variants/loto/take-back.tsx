import { isUnsent, send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { useCooling } from "../../ui/cooling";
import { t } from "./strings";

/** Long enough to read the number that the button names next. */
const REST_MS = 700;

export function TakeBack({ view }: ViewProps) {
  const [isCooling, cool] = useCooling(REST_MS);
  const isBusy = isCooling || isUnsent("game:undo", "game:call");
  function takeBack() {
    cool();
    send("game:undo", { turn: view.turn });
  }
  if (!can(view, "undo")) return null;
  return (
    <Button look="quiet" aria-disabled={isBusy} onClick={() => isBusy || takeBack()}>
      {t("loto.takeBack", { number: view.called.at(-1) ?? "" })}
    </Button>
  );
}
