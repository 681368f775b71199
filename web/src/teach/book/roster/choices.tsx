/** What the teacher can correct in a class list: the name's columns, and which rows are pupils. */
import { MAX_PLAYERS, type Roster, type RosterRow } from "../../../base/protocol";
import { Switch } from "../../../ui/fields";
import { Name } from "../../../ui/text";
import { namesIn } from "./names";
import { t } from "./strings";
import type { Layout } from "./use-roster";
import "./roster.css";

export function Columns({ roster, onChange }: { roster: Roster; onChange(layout: Layout): void }) {
  const { columns, rows, isApart, isUnsure } = roster;
  if (columns.length < 2) return null;
  const sample = (at: number) => rows.find((row) => row.isKept && row.cells[at])?.cells[at] ?? "";
  const toggled = (at: number) =>
    columns.map((each, nth) => (nth === at ? { ...each, isName: !each.isName } : each));
  return (
    <fieldset class={isUnsure ? "roster-columns note" : "roster-columns"}>
      <legend>{t("roster.columns")}</legend>
      <div class="roster-ticks">
        {columns.map(({ heading, isName }, at) => (
          <label key={at}>
            <input
              type="checkbox"
              checked={isName}
              onChange={() => onChange({ columns: toggled(at), isApart })}
            />
            <Name>{heading || sample(at)}</Name>
          </label>
        ))}
      </div>
      {isUnsure && (
        <Switch
          label={t("roster.apart")}
          checked={isApart}
          onChange={(isApart) =>
            onChange({ columns: columns.map((each) => ({ ...each, isName: true })), isApart })
          }
        />
      )}
    </fieldset>
  );
}

type RowsProps = { roster: Roster; onTick(row: RosterRow, isKept: boolean): void };

export function Rows({ roster, onTick }: RowsProps) {
  const named = roster.rows.filter((row) => namesIn(roster, row).length);
  return (
    <>
      {named.some(({ isKept }) => !isKept) && <p class="note">{t("roster.leftOut")}</p>}
      <ul class="roster-ticks read-names">
        {named.slice(0, MAX_PLAYERS).map((row, at) => (
          <li key={at}>
            <label>
              <input
                type="checkbox"
                checked={row.isKept}
                onChange={() => onTick(row, !row.isKept)}
              />
              <Name>{namesIn(roster, row).join(" · ")}</Name>
            </label>
          </li>
        ))}
      </ul>
    </>
  );
}
