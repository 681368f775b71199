import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { View } from "../../base/protocol";
import { can, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { lazy } from "../../ui/lazy";
import { toast } from "../../ui/toasts";
import { isOnShow } from "../big-screen/presenting";
import { t } from "../strings";
import { holdsClaims, openClaims } from "./claims";

const CheckDialog = lazy(() => import("./check-dialog"));

/** The number that the open check began with: a scanned one, or "". */
const checking = signal<string | null>(null);

export function openCheck(number: string | null): void {
  checking.value = number;
}

export const mayCheck = (view: View) =>
  Boolean(view.paper) && can(view, "manage") && view.settings.calling !== "none";

type Props = ViewProps & { isWide?: boolean; class?: string };

export function CheckButton({ view, isWide, ...look }: Props) {
  if (!mayCheck(view) || view.phase === "lobby") return null;
  return (
    <Button
      icon="paper"
      label={isWide ? undefined : t("paper.check")}
      aria-haspopup="dialog"
      aria-keyshortcuts="C"
      onClick={() => openCheck("")}
      {...look}
    >
      {isWide && t("paper.check")}
    </Button>
  );
}

/** Apart from the button, so that it stays open when the last call takes the controls away. */
export function OpenCheck({ view }: ViewProps) {
  const number = checking.value;
  useFailedClaims(view, number === null && mayCheck(view));
  if (number === null || !mayCheck(view)) return null;
  return <CheckDialog key={number} view={view} first={number} onClose={() => openCheck(null)} />;
}

/** A held claim that wins is news by itself. Of one that doesn't, the host must be told. */
function useFailedClaims(view: View, tells: boolean): void {
  const isHeld = holdsClaims(view);
  const wasHeld = useRef(isHeld);
  useEffect(() => {
    const shown = isOnShow(view) && view.check?.number;
    const numbers = openClaims(view).flatMap(({ number }) => (number === shown ? [] : number));
    if (tells && wasHeld.current && !isHeld && numbers.length)
      toast(t("paper.noWin", { numbers: numbers.join(", ") }));
    wasHeld.current = isHeld;
  }, [isHeld]);
}
