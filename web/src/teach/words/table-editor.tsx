import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { FillButton } from "./fill-button";
import { Rows, type RowsProps } from "./rows";
import { t } from "./strings";
import { canSwap, missingRole, swapped, withColumn } from "./table";
import type { List } from "./use-list";
import { Reason } from "./wording";

const COLUMNS_ON_A_PHONE = 3;
const COLUMNS_ON_A_LAPTOP = 5;

type Props = Omit<RowsProps, "edit"> & { list: List; nth: number };

/** One pasted text or file: the questions about it, its tools and its rows. */
export function TableEditor({ list, nth, ...shown }: Props) {
  const { table } = shown;
  const { file, roles, doubts } = table;
  const edit = list.editor(nth);
  const hasWords = roles.includes("word");
  const root = useRef<HTMLDivElement>(null);
  const sheets = file?.sheets.filter(
    (sheet) => sheet === file.sheet || list.canShowSheet(table, sheet),
  );

  // A column that has just been added may be out of view.
  const columns = useRef(roles.length);
  useEffect(() => {
    if (roles.length === columns.current + 1 && table.rows.every(({ cells }) => !cells.at(-1)))
      root.current?.querySelector<HTMLElement>("th:last-child select")?.focus();
    columns.current = roles.length;
  }, [roles.length]);

  // The words may stand behind several columns of numbers and dates.
  useEffect(() => {
    const [pane, heading] = [
      root.current?.closest(".word-scroll"),
      root.current?.querySelector<HTMLElement>("th[data-role=word]"),
    ];
    if (pane && heading && heading.offsetLeft > pane.clientWidth / 2)
      pane.scrollLeft = heading.offsetLeft;
  }, [file?.sheet]);

  function agree() {
    root.current?.querySelector<HTMLElement>("thead input")?.focus();
    edit((now) => ({ ...now, doubts: now.doubts.slice(1) }));
  }

  return (
    <div ref={root} class="word-table" data-nth={nth} inert={list.isStale(nth)}>
      <div class="pinned">
        {file && sheets && sheets.length > 1 && (
          <Select
            label={t("words.error.several_sheets")}
            value={file.sheet}
            options={sheets.map((sheet) => [sheet, sheet])}
            onChange={(sheet) => list.showSheet(table, sheet)}
          />
        )}
        {!hasWords && (
          <p class="note word-question" role="alert">
            {t("words.error.no_word_column")}
          </p>
        )}
        {hasWords && doubts[0] && (
          <div class="note word-question">
            <p>
              <Reason of={doubts[0]} />
            </p>
            <Button onClick={agree}>{t("words.looksRight")}</Button>
          </div>
        )}
        <div class="word-tools">
          {canSwap(table) && (
            <Button look="quiet" icon="swap" onClick={() => edit(swapped)}>
              {t("words.swap")}
            </Button>
          )}
          <FillButton table={table} edit={edit} />
          {missingRole(table) && (
            <Button
              look="quiet"
              icon="plus"
              label={t("words.addColumn")}
              onClick={() => edit(withColumn)}
            >
              {t("words.addColumn.short")}
            </Button>
          )}
        </div>
        <p class="word-hint" data-fits-laptop={roles.length <= COLUMNS_ON_A_LAPTOP}>
          {table.isFilled && <strong>{t("words.filled")} </strong>}
          {t("words.hint")}{" "}
          {roles.length > COLUMNS_ON_A_PHONE && <span>{t("words.hint.wide")}</span>}
        </p>
      </div>
      <Rows key={file?.sheet} {...shown} edit={edit} />
    </div>
  );
}
