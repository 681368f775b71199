import { useMemo, useRef } from "preact/hooks";
import { Button } from "../../ui/button";
import { useRequest } from "../../ui/fields";
import { toast } from "../../ui/toasts";
import { dictionaryFor, filled, wanting } from "./fill";
import { t } from "./strings";
import type { Table } from "./table";
import type { Edit } from "./use-list";

export function FillButton(props: { table: Table; edit: Edit }) {
  const { run, busy, problem } = useRequest();
  const hasGaps = useMemo(() => wanting(props.table).length > 0, [props.table]);
  // She may type on while the dictionary is asked.
  const latest = useRef(props);
  latest.current = props;
  async function fill() {
    const dictionary = await dictionaryFor(props.table);
    if (!dictionary) return { code: "unreachable" } as const;
    const { table, edit } = latest.current;
    if (filled(table, dictionary) === table) toast(t("words.fill.nothing"));
    else edit((now) => filled(now, dictionary));
    return null;
  }
  if (!hasGaps) return null;
  return (
    <>
      <Button look="quiet" icon="book" aria-busy={busy} onClick={() => run(fill)}>
        {t("words.fill")}
      </Button>
      {problem}
    </>
  );
}
