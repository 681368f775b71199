/** A table's rows. A long table is drawn as it is scrolled, and an edit redraws only its row. */
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ListWords } from "../../base/protocol";
import { Button } from "../../ui/button";
import { EditableRow, type RowProps } from "./row";
import { t } from "./strings";
import { offersPictures, type RoleChoice, type Table, withAllTicks, withRole } from "./table";
import type { Edit } from "./use-list";

const ROWS_AT_A_TIME = 30;
const WIDEST_LETTERS = 10;
const CHOICES = ["word", "meaning", "spoken", "roman", "picture", "ignored"] as const;
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

export type RowsProps = {
  table: Table;
  answer?: ListWords;
  /** Whether `answer` is from before the last edit. */
  isBusy: boolean;
  /** A row to bring into view. */
  sought?: { at: number };
  edit: Edit;
  hear(word: string): void;
};

export function Rows({ table, answer, isBusy, sought, ...acts }: RowsProps) {
  const { roles, rows, drawings } = table;
  const element = useRef<HTMLTableElement>(null);
  const [drawn, setDrawn] = useState(ROWS_AT_A_TIME);
  const [current, setCurrent] = useState(0);
  const count = Math.max(drawn, Math.max(sought?.at ?? 0, current) + ROWS_AT_A_TIME / 2);
  // A row that isn't redrawn must still act on the list as it is now.
  const latest = useRef(acts);
  latest.current = acts;
  const edit: Edit = (...given) => latest.current.edit(...given);
  const hear = (word: string) => latest.current.hear(word);

  const problems = new Map(answer?.problems);
  const wordless = useRef(new Set<number>());
  if (!isBusy || !answer) {
    const read = new Set([...(answer?.used ?? []), ...problems.keys()]);
    const unread = rows.flatMap(({ isKept }, at) => (isKept && !read.has(at) ? at : []));
    wordless.current = new Set(answer && roles.includes("word") ? unread : []);
  }

  const rowAt = (at: number) => element.current?.querySelector(`[data-row="${at}"]`);
  useLayoutEffect(() => {
    const row = sought && rowAt(sought.at);
    row?.scrollIntoView({ block: "center", inline: "nearest" });
    row?.querySelector("input")?.focus({ preventScroll: true });
  }, [sought]);

  function follow({ target }: FocusEvent) {
    const at = (target as HTMLElement).closest<HTMLElement>("[data-row]")?.dataset.row;
    if (at) setCurrent(Number(at));
  }

  function move(event: KeyboardEvent) {
    const [field, step] = [event.target as HTMLElement, STEPS[event.key]];
    if (!step || event.isComposing || !field.matches("tbody :is(input, textarea)")) return;
    event.preventDefault();
    const cell = rowAt(current + step)?.querySelectorAll("td")[field.closest("td")?.cellIndex ?? 0];
    cell?.querySelector<HTMLElement>("input, textarea")?.focus();
  }

  const letters = useMemo(() => mostLetters(answer), [answer]);
  const isAnyKept = rows.some(({ isKept }) => isKept);
  const blocks = roles.filter((role) => role === "word").length;
  return (
    <>
      <table
        ref={element}
        style={{
          "--columns": roles.length,
          "--blocks": blocks,
          "--letters": letters,
          "--buttons": offersPictures(roles) ? 2 : 1,
        }}
        onFocusIn={follow}
        onKeyDown={move}
      >
        <thead>
          <tr>
            <td>
              <label class="word-tick">
                <input
                  type="checkbox"
                  checked={isAnyKept}
                  indeterminate={isAnyKept && rows.some((row) => !row.isKept && !row.isHeader)}
                  aria-label={t("words.tickAll")}
                  onChange={() => edit((now) => withAllTicks(now, !isAnyKept))}
                />
              </label>
            </td>
            {roles.map((role, column) => (
              <th key={column} scope="col" data-role={role}>
                <select
                  value={role}
                  aria-label={t("words.column", { number: column + 1 })}
                  onChange={({ currentTarget: { value } }) =>
                    edit((now) => withRole(now, column, value as RoleChoice))
                  }
                >
                  {CHOICES.map((choice) => (
                    <option key={choice} value={choice}>
                      {t(`words.role.${choice}`)}
                    </option>
                  ))}
                  {role !== "word" && blocks > 0 && (
                    <option value="moreWords">{t("words.role.moreWords")}</option>
                  )}
                </select>
              </th>
            ))}
            {offersPictures(roles) && <td />}
          </tr>
        </thead>
        {rows.slice(0, count).map((row, at) => (
          <SteadyRow
            key={at}
            {...{ at, row, roles, drawings, edit, hear }}
            problem={row.isKept ? problems.get(at) : undefined}
            hasNoWord={row.isKept && wordless.current.has(at)}
            isCurrent={at === Math.min(current, rows.length - 1)}
          />
        ))}
      </table>
      {count < rows.length && <More key={count} show={() => setDrawn(count + ROWS_AT_A_TIME)} />}
    </>
  );
}

/** In the longest run that has no space to break at. */
function mostLetters(answer?: ListWords): number {
  const runs = answer?.words.flatMap(({ word }) => word.replace(/\p{M}/gu, "").split(" ")) ?? [];
  return Math.min(WIDEST_LETTERS, Math.max(0, ...runs.map((run) => run.length)));
}

function SteadyRow(props: RowProps) {
  const { row, roles, problem, hasNoWord, isCurrent } = props;
  return useMemo(() => <EditableRow {...props} />, [row, roles, problem, hasNoWord, isCurrent]);
}

/** Presses itself as it comes near. */
function More({ show }: { show(): void }) {
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const root = end.current?.closest(".word-scroll");
    const watcher = new IntersectionObserver(
      (seen) => seen.some(({ isIntersecting }) => isIntersecting) && show(),
      { root, rootMargin: "600px" },
    );
    if (end.current) watcher.observe(end.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <div ref={end} class="pinned word-tools">
      <Button tabIndex={-1} onClick={show}>
        {t("words.moreRows")}
      </Button>
    </div>
  );
}
