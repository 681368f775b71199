import { Button } from "../../ui/button";
import { exportBook, isExportDue } from "./file";
import { t } from "./strings";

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
