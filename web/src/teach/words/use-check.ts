import { useEffect, useState } from "preact/hooks";
import { isRefused, type Refusal } from "./ask";
import { type Checked, check } from "./check";
import type { Table } from "./table";

const EDITING_PAUSE_MS = 200;

type Asked = { tables: Table[]; checked?: Checked; refusal?: Refusal };

/** While `isBusy`, `checked` is as it was before the last edit, so that nothing flickers. */
export function useCheck(tables: Table[]) {
  const [asked, setAsked] = useState<Asked | null>(null);
  const isBusy = asked?.tables !== tables;

  useEffect(() => {
    if (!isBusy) return;
    let isWanted = true;
    async function ask() {
      const answer = await check(tables);
      if (!isWanted) return;
      setAsked(isRefused(answer) ? { tables, refusal: answer.error } : { tables, checked: answer });
    }
    const timer = setTimeout(ask, asked?.tables.length && tables.length ? EDITING_PAUSE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [tables, isBusy]);

  /** A table's answer, unless its rows have since been replaced. */
  function answerFor(nth: number) {
    const isSame = asked?.tables[nth]?.rows.length === tables[nth]?.rows.length;
    return isSame ? asked?.checked?.tables[nth] : undefined;
  }
  const { checked, refusal } = asked ?? {};
  return { checked, refusal, isBusy, answerFor, retry: () => setAsked(null) };
}
