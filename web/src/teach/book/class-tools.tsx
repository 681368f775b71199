import { toCsv } from "../../base/csv";
import { download } from "../../base/files";
import { deleteClass, renameClass } from "../../stores/book/classes";
import { isoDay } from "../../stores/book/dates";
import type { Term } from "../../stores/book/entries";
import type { SchoolClass } from "../../stores/book/records";
import { t } from "../../stores/book/strings";
import { Button } from "../../ui/button";
import { withdraw } from "../homework/teacher/assignments";
import { DeleteButton, RenameButton } from "./editing";
import { PrintButton } from "./parents";
import { termRows } from "./term-csv";

export function ClassTools({ group, term }: { group: SchoolClass; term: Term }) {
  const downloadTerm = () =>
    download(
      `${group.name} ${isoDay(Date.now())}.csv`,
      toCsv(termRows(group.pupils, term.results)),
    );
  return (
    <>
      {term.results.length > 0 && (
        <div class="row">
          {term.results.some(({ rows }) => rows.some(({ pupilId }) => pupilId)) && (
            <PrintButton group={group} pupils={group.pupils} term={term}>
              {t("book.printAll")}
            </PrintButton>
          )}
          <Button icon="download" onClick={downloadTerm}>
            {t("book.csv")}
          </Button>
        </div>
      )}
      <details>
        <summary>{t("book.changeClass")}</summary>
        <div class="row">
          <RenameButton name={group.name} rename={(name) => renameClass(group.id, name)} />
          <DeleteButton
            title={t("book.deleteClass")}
            name={group.name}
            remove={async () => withdraw((await deleteClass(group.id)) ?? [])}
          />
        </div>
      </details>
    </>
  );
}
