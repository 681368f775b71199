import { useState } from "preact/hooks";
import { longDay } from "../../stores/book/dates";
import type { Losses } from "../../stores/book/deletions";
import { exportBook, type Imported, importBook, lastExport } from "../../stores/book/file";
import { classes, isCopied, lessons } from "../../stores/book/store";
import { t } from "../../stores/book/strings";
import { Button } from "../../ui/button";
import { FileButton } from "../../ui/file-button";

export function Backup() {
  const [outcome, setOutcome] = useState<Awaited<ReturnType<typeof importBook>>>();
  const [busy, setBusy] = useState(false);
  async function open(file: File) {
    setOutcome(undefined);
    setBusy(true);
    setOutcome(await importBook(file));
    setBusy(false);
  }
  const hasAnything = classes.value.length + lessons.value.length > 0;
  return (
    <section class="card stack">
      <h2>{t("book.backup")}</h2>
      <p class="muted">
        {isCopied.value !== undefined && t(isCopied.value ? "book.copyAbout" : "book.backupAbout")}{" "}
        {lastExport.value > 0 && t("book.lastExport", { day: longDay(lastExport.value) })}
      </p>
      <div class="row">
        {hasAnything && (
          <Button icon="download" onClick={exportBook}>
            {t("book.export")}
          </Button>
        )}
        <FileButton accept=".json,application/json" aria-busy={busy} onFile={open}>
          {t("book.import")}
        </FileButton>
      </div>
      {typeof outcome === "string" && (
        <p class="problem" role="alert">
          {t(outcome)}
        </p>
      )}
      {typeof outcome === "object" && <Outcome imported={outcome} onChange={setOutcome} />}
    </section>
  );
}

const listOf = ({ names, results, lessons }: Losses) =>
  [
    names.join(", "),
    results && t("book.resultCount", { count: results }),
    lessons && t("book.lessonCount", { count: lessons }),
  ]
    .filter(Boolean)
    .join(" · ");

function Outcome({ imported, onChange }: { imported: Imported; onChange(next?: Imported): void }) {
  const { gains, removed, withheld, restore } = imported;
  return (
    <>
      <p class="note" role="status">
        {t("book.imported", gains)} {removed && t("book.removed", { what: listOf(removed) })}
      </p>
      {withheld && (
        <>
          <p role="alert">{t("book.withheld", { what: listOf(withheld) })}</p>
          <div class="row">
            <Button onClick={() => onChange({ ...imported, withheld: null })}>
              {t("book.leaveDeleted")}
            </Button>
            <Button onClick={async () => onChange(await restore())}>{t("book.restore")}</Button>
          </div>
        </>
      )}
    </>
  );
}
