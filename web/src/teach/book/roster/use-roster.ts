/** A class list as it is typed or opened, read by the importer and corrected by the teacher. */
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Roster, RosterRow } from "../../../base/protocol";
import { isRefused, type Refused, rosterOf } from "../../words/ask";

const TYPING_PAUSE_MS = 250;

export type Layout = Pick<Roster, "columns" | "isApart">;
export type ClassList = {
  source: string | File;
  sheet?: string;
  layout?: Layout;
  /** By a row's text, so that they outlast the mending of another row. */
  ticks?: Record<string, boolean>;
};

export const keyOf = ({ cells }: RosterRow) => JSON.stringify(cells);

const plainList = (names: string[]): Roster => ({
  ...{ sheets: [], sheet: "", isApart: false, isUnsure: false },
  columns: [{ heading: "", isName: true, isNickname: false }],
  rows: names.map((name) => ({ cells: [name], isKept: true })),
});
const NOBODY = plainList([]);

/** Where the importer can't be loaded, bare names are still taken, one to a line. */
async function readList(source: string | File, sheet?: string): Promise<Roster | Refused> {
  const answer = await rosterOf(source, sheet);
  const isBare = typeof source === "string" && /^[\p{L}\p{M} '’\r\n-]*$/u.test(source);
  if (!isBare || !isRefused(answer) || answer.error.code !== "offline") return answer;
  return plainList(source.split("\n").map((line) => line.trim().replace(/ +/g, " ").normalize()));
}

function corrected(read: Roster, { layout, ticks = {} }: ClassList): Roster {
  const headings = ({ columns }: Layout) => columns.map(({ heading }) => heading).join("\t");
  const rows = read.rows.map((row) => ({ ...row, isKept: ticks[keyOf(row)] ?? row.isKept }));
  return { ...read, ...(layout && headings(layout) === headings(read) && layout), rows };
}

/** While `isReading`, the answer is as it was before the last edit, so that nothing flickers. */
export function useRoster(list: ClassList) {
  const { source, sheet } = list;
  const [attempt, setAttempt] = useState(0);
  const ask = useMemo(() => {
    let asked: Promise<Roster | Refused> | undefined;
    return () => {
      asked ??= source ? readList(source, sheet) : Promise.resolve(NOBODY);
      return asked;
    };
  }, [source, sheet, attempt]);
  const [read, setRead] = useState<{ to?: unknown; answer: Roster | Refused }>({ answer: NOBODY });

  useEffect(() => {
    let isWanted = true;
    const show = (answer: Roster | Refused) => isWanted && setRead({ to: ask, answer });
    const timer = setTimeout(() => ask().then(show), source ? TYPING_PAUSE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [ask]);

  const { answer } = read;
  return {
    roster: isRefused(answer) ? NOBODY : corrected(answer, list),
    refusal: isRefused(answer) ? answer.error : undefined,
    isReading: Boolean(source) && read.to !== ask,
    retry: () => setAttempt(attempt + 1),
    /** The list as it stands, once it has been read. */
    async settled() {
      const answer = await ask();
      return isRefused(answer) ? null : corrected(answer, list);
    },
  };
}
