import { exportBook, isExportDue } from "../../stores/book/file";
import { t } from "../../stores/book/strings";
import { Button } from "../../ui/button";

export function ExportReminder() {
  if (!isExportDue()) return null;
  return (
    <p class="note book-note">
      {t("book.remind")}
      <Button icon="download" onClick={exportBook}>
        {t("book.exportNow")}
      </Button>
    </p>
  );
}
