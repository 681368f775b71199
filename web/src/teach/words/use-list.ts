/** What the editor works on: the draft's tables, then the table of the text in the box. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { randomId } from "../../base/ids";
import { isRefused, type Refusal, tableOf } from "./ask";
import type { Subject } from "./drafts";
import { filledIfBare } from "./fill";
import { type Table, tableFrom, withSheet } from "./table";
import { useDraft } from "./use-draft";

const TYPING_PAUSE_MS = 400;

export type Edit = (edit: (table: Table) => Table, typingIn?: string) => void;
export type List = ReturnType<typeof useList>;

type Typed = { text: string; table?: Table; refusal?: Refusal };
type Opening = { refusal?: Refusal; name: string; retry(): void };

/** For choosing another sheet. Unlike their tables, these last only as long as the page. */
const workbooks = new Map<string, File>();

export function useList(subject: Subject) {
  const { draft, change, ...history } = useDraft(subject);
  const { text } = draft;
  const [read, setRead] = useState<Typed | null>(null);
  const [opening, setOpening] = useState<Opening | null>(null);
  const [wantsBox, setWantsBox] = useState(false);
  const pasted = useRef("");
  const requests = useRef(0);
  const typed = text.trim() ? read : null;
  const isReadingText = Boolean(text.trim()) && read?.text !== text;

  useEffect(() => {
    if (!text.trim()) return setRead(null);
    if (!isReadingText) return;
    let isWanted = true;
    async function ask() {
      const answer = await tableOf(text);
      if (!isWanted) return;
      if (isRefused(answer)) return setRead({ text, refusal: answer.error });
      const table = await filledIfBare(tableFrom(answer));
      if (!isWanted) return;
      if (text !== pasted.current) return setRead({ text, table });
      // A whole list was pasted, so its table takes the box's room. Undo brings the text back.
      pasted.current = "";
      change(({ tables }) => ({ tables: [...tables, table], text: "" }));
      setWantsBox(false);
    }
    const timer = setTimeout(ask, text === pasted.current ? 0 : TYPING_PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [text, isReadingText]);

  useEffect(() => () => void requests.current++, []);

  const tables = useMemo(
    () => (typed?.table ? [...draft.tables, typed.table] : draft.tables),
    [draft.tables, typed?.table],
  );

  /** Once the box's table is edited it leaves the box, so that no typing can guess it again. */
  const editor =
    (nth: number): Edit =>
    (edit, typingIn) => {
      const own = typed?.table;
      if (own && nth === draft.tables.length) setWantsBox(true);
      change(
        (now) =>
          own && nth === now.tables.length
            ? { tables: [...now.tables, edit(own)], text: "" }
            : { ...now, tables: now.tables.map((each, at) => (at === nth ? edit(each) : each)) },
        typingIn && `${nth} ${typingIn}`,
      );
    };

  /** For an edit that may touch any table, or add one. */
  function editAll(edit: (tables: Table[]) => Table[]) {
    const own = isReadingText ? undefined : typed?.table;
    change((now) => ({
      tables: edit(own ? [...now.tables, own] : now.tables),
      text: own ? "" : now.text,
    }));
    setWantsBox(false);
  }

  async function readFile(id: string, file: File, sheet: string, use: (table: Table) => void) {
    const request = ++requests.current;
    const asked = { name: file.name, retry: () => readFile(id, file, sheet, use) };
    setOpening(asked);
    const answer = await tableOf(file, sheet);
    if (request !== requests.current) return;
    if (isRefused(answer)) return setOpening({ ...asked, refusal: answer.error });
    const table = await filledIfBare(tableFrom(answer, { id, name: file.name }));
    if (request !== requests.current) return;
    if (answer.sheets.length > 1) workbooks.set(id, file);
    setOpening(null);
    use(table);
  }

  function forgetOpening() {
    requests.current++;
    setOpening(null);
  }

  const setAside = (table: Table, sheet: string) =>
    table.setAside?.find(({ file }) => file?.sheet === sheet);

  return {
    ...history,
    text,
    tables,
    editor,
    editAll,
    hasTables: draft.tables.length > 0,
    showsBox: wantsBox || text !== "" || !draft.tables.length,
    isReading: isReadingText || Boolean(opening && !opening.refusal),
    /** Editing this table would lose the last few keystrokes. */
    isStale: (nth: number) => isReadingText && nth === draft.tables.length,
    textProblem: typed?.refusal && { refusal: typed.refusal, retry: () => setRead(null) },
    fileProblem: opening?.refusal && { ...opening, refusal: opening.refusal },
    showBox: () => setWantsBox(true),
    type(next: string, isPasted: boolean) {
      pasted.current = isPasted && !text && next.trim().includes("\n") ? next : "";
      if (opening?.refusal) setOpening(null);
      setWantsBox(true);
      change((now) => ({ ...now, text: next }), "box");
    },
    open: (file: File) =>
      readFile(randomId(), file, "", (table) => {
        change((now) => ({ ...now, tables: [...now.tables, table] }));
        setWantsBox(false);
      }),
    clear() {
      forgetOpening();
      change(() => ({ tables: [], text: "" }));
    },
    canShowSheet: (table: Table, sheet: string) =>
      Boolean(workbooks.has(table.file?.id ?? "") || setAside(table, sheet)),
    showSheet(table: Table, sheet: string) {
      const id = table.file?.id ?? "";
      const show = (other: Table) =>
        change((now) => ({
          ...now,
          tables: now.tables.map((each) => (each.file?.id === id ? withSheet(each, other) : each)),
        }));
      const [left, file] = [setAside(table, sheet), workbooks.get(id)];
      forgetOpening();
      if (left) show(left);
      else if (file) readFile(id, file, sheet, show);
    },
  };
}
