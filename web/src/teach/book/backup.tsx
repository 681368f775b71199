import { useState } from "preact/hooks";
import { longDay } from "../../stores/book/dates";
import { exportBook, importBook, lastExport } from "../../stores/book/file";
import { classes, lessons } from "../../stores/book/store";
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
        {t("book.backupAbout")}{" "}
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
      {typeof outcome === "object" && (
        <p class="note" role="status">
          {t("book.imported", outcome)}
        </p>
      )}
    </section>
  );
}
