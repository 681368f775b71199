import { isUnsent, send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { useCooling } from "../../ui/cooling";
import { t } from "./strings";

/** Long enough to read the number that the button names next. */
const REST_MS = 700;

export function TakeBack({ view, isCompact }: ViewProps & { isCompact?: boolean }) {
  const [isCooling, cool] = useCooling(REST_MS);
  const isBusy = isCooling || isUnsent("game:undo", "game:call");
  function takeBack() {
    cool();
    send("game:undo", { turn: view.turn });
  }
  if (!can(view, "undo")) return null;
  const label = t("loto.takeBack", { number: view.called.at(-1) ?? "" });
  return (
    <Button
      look="quiet"
      {...(isCompact ? { icon: "undo", label } : { children: label })}
      aria-disabled={isBusy}
      onClick={() => isBusy || takeBack()}
    />
  );
}
