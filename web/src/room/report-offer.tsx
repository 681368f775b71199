/** A new game erases the class's report, and so does leaving. Its reader is offered it first. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { View } from "../base/protocol";
import { gameKey, type ViewProps } from "../client/view";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { t } from "./strings";
import { useTeaching } from "./teaching";

const saved = signal<string | null>(null);
/** The `gameKey` of a game whose report the class book is keeping. */
export const gameInBook = signal<string | null>(null);
const waiting = signal<(() => void) | null>(null);

/** A report changes with each call, and is final from the game's end until the next starts. */
const versionOf = (view: View) =>
  `${gameKey(view)} ${view.phase === "over" || view.phase === "lobby" ? "final" : view.called.length}`;

export function noteReportSaved(view: View): void {
  saved.value = versionOf(view);
}

const isAtRisk = (view: View) =>
  view.you.hasClassReport &&
  !view.settings.sameScreen &&
  !view.friends &&
  gameInBook.value !== gameKey(view) &&
  saved.value !== versionOf(view);

/** Asks before `erase` runs, if there is a report to lose. `ReportQuestion` does the asking. */
export function offerReport(view: View, erase: () => void): void {
  if (isAtRisk(view)) waiting.value = erase;
  else erase();
}

function useSaveReport(view: View) {
  const teaching = useTeaching();
  return teaching && (() => teaching.saveReport(view));
}

/** Beside a button that would erase the report, or let someone else erase it. */
export function ReportOffer({ view }: ViewProps) {
  const save = useSaveReport(view);
  if (!save || !isAtRisk(view)) return null;
  return (
    <p class="note with-button">
      {t("keepReport.unsaved")}
      <Button icon="download" onClick={save}>
        {t("keepReport.save")}
      </Button>
    </p>
  );
}

export function ReportQuestion({ view }: ViewProps) {
  const save = useSaveReport(view);
  const close = () => {
    waiting.value = null;
  };
  useEffect(() => close, []);
  const erase = waiting.value;
  if (!erase) return null;
  const goOn = () => {
    if (waiting.value !== erase) return;
    close();
    erase();
  };
  return (
    <Dialog title={t("keepReport.title")} onClose={close}>
      <p>{t("keepReport.erased")}</p>
      <Button look="primary" icon="download" onClick={async () => (await save?.()) && goOn()}>
        {t("keepReport.saveAndStart")}
      </Button>
      <Button onClick={goOn}>{t("keepReport.skip")}</Button>
    </Dialog>
  );
}
