import { signal } from "@preact/signals";
import type { View } from "../../base/protocol";
import { can, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { lazy } from "../../ui/lazy";
import { t } from "../strings";

const CheckDialog = lazy(() => import("./check-dialog"));

/** The number that the open check began with: a scanned one, or "". */
const checking = signal<string | null>(null);

export function openCheck(number: string | null): void {
  checking.value = number;
}

const mayCheck = (view: View) =>
  Boolean(view.paper) && can(view, "manage") && view.settings.calling !== "none";

export function CheckButton({ view, isWide }: ViewProps & { isWide?: boolean }) {
  if (!mayCheck(view) || view.phase === "lobby") return null;
  return (
    <Button
      icon="paper"
      label={isWide ? undefined : t("paper.check")}
      aria-haspopup="dialog"
      onClick={() => openCheck("")}
    >
      {isWide && t("paper.check")}
    </Button>
  );
}

/** Apart from the button, so that it stays open when the last call takes the controls away. */
export function OpenCheck({ view }: ViewProps) {
  const number = checking.value;
  if (number === null || !mayCheck(view)) return null;
  return <CheckDialog key={number} view={view} first={number} onClose={() => openCheck(null)} />;
}
