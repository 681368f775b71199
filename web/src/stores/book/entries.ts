/** Putting results into the book, reading them, and correcting them. */
import { useEffect, useState } from "preact/hooks";
import type { Cue } from "../../base/protocol";
import type { NewResult, Result } from "./records";
import { corrected, toResult, updated, withoutRows } from "./results";
import { change, read, revision } from "./store";

/** A result that is `known` is not added twice, though a game's gains the calls made since. */
export const addResult = (given: NewResult) =>
  change(async ({ get, put }) => {
    const group = await get("classes", given.classId);
    if (!group) return "noClass";
    const kept = await get("results", given.id);
    if (kept && given.kind === "homework") return "known";
    const before = given.follows ? await get("results", given.follows) : undefined;
    const result = toResult(given, group.pupils, before?.classId === group.id ? before : undefined);
    // A game moves, if the teacher had chosen the wrong class.
    const next = kept?.classId === group.id ? updated(kept, result) : result;
    if (JSON.stringify(next) !== JSON.stringify(kept)) put("results", next);
    const words = (await get("glossaries", group.id))?.words ?? [];
    const merged = [...new Map([...words, ...(given.glossary ?? [])])];
    if (JSON.stringify(merged) !== JSON.stringify(words))
      put("glossaries", { id: group.id, words: merged });
    return kept ? "known" : "added";
  });

/** A class's results, the oldest first, and what is known of their words. */
export type Term = { classId: string; results: Result[]; glossary: [string, Cue][] };

export const readTerm = (classId: string) =>
  read(async ({ get, ofClass }): Promise<Term> => {
    const results = (await ofClass("results", classId)).filter(({ rows }) => rows.length);
    const glossary = (await get("glossaries", classId))?.words ?? [];
    return { classId, results: results.sort((a, b) => a.at - b.at), glossary };
  });

/** Undefined until it has been read. It follows changes in every tab. */
export function useTerm(classId: string): Term | undefined {
  const [term, setTerm] = useState<Term>();
  useEffect(() => {
    readTerm(classId).then(setTerm);
  }, [classId, revision.value]);
  return term?.classId === classId ? term : undefined;
}

const edit = (id: string, edited: (result: Result) => Result) =>
  change(async ({ get, put }) => {
    const result = await get("results", id);
    if (result) put("results", edited(result));
    return true;
  });

export const correctRow = (id: string, key: string, pupilId: string | null) =>
  edit(id, (result) => ({
    ...result,
    rows: result.rows.map((row) => (row.key === key ? corrected(row, pupilId) : row)),
  }));

export const deleteRow = (id: string, key: string) =>
  edit(id, (result) => withoutRows(result, (row) => row.key === key));

export const deleteResults = (ids: string[]) =>
  change(async ({ get, put }) => {
    for (const result of await Promise.all(ids.map((id) => get("results", id))))
      if (result)
        put(
          "results",
          withoutRows(result, () => true),
        );
    return true;
  });

/** Unlike a deleted result, it can be added again. */
export const withdrawResult = (id: string) =>
  change(async ({ get, remove }) => {
    if (await get("results", id)) remove("results", id);
    return true;
  });
