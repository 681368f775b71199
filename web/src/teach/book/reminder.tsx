import { t } from "../../app/in-app/strings";
import { exportBook, isExportDue } from "../../stores/book/file";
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
