/** Putting results into the book, reading them, and correcting them. */

import type { Cue } from "../../base/protocol";
import { useAwaited } from "../../ui/use-awaited";
import { whatCounts } from "./counting";
import type { Tables } from "./database";
import { nameCode } from "./listed-names";
import type { Glossary, NewResult, Result, Row, SchoolClass } from "./records";
import { corrected, pupilNamed, toResult, updated, withoutRows } from "./results";
import { byShortName } from "./short-names";
import { change, read, revision } from "./store";

/** Gives a hand-in to the pupil whom its name meant in that homework. */
async function owned(handIn: Result, { pupils }: SchoolClass, { get }: Tables): Promise<Result> {
  const [row] = handIn.rows;
  const homework = await get("assignments", handIn.assignmentId ?? "");
  const pupilId = row && homework?.listed?.[nameCode(homework, row.name)];
  if (!row || !pupilId) return handIn;
  if (pupils.some(({ id }) => id === pupilId)) return { ...handIn, rows: [{ ...row, pupilId }] };
  if (!(await get("deleted", pupilId))) return handIn;
  // It is a deleted pupil's, unless another has that name now. Then only the teacher can say.
  const hasNamesake = pupilNamed(pupils, row.name) ?? byShortName(pupils)(row.name);
  if (hasNamesake) return { ...handIn, rows: [corrected(row, null, 0)] };
  return withoutRows(handIn, () => true);
}

export async function addToGlossary(
  { get, put }: Tables,
  classId: string,
  added: Glossary["words"],
) {
  const known = (await get("glossaries", classId))?.words ?? [];
  const words = [...new Map([...known, ...added])];
  if (JSON.stringify(words) !== JSON.stringify(known)) put("glossaries", { id: classId, words });
}

/** A result that is `known` is not added twice, though a game's gains the calls made since. */
export const addResult = (given: NewResult, options?: { isQuiet: boolean }) =>
  change(async (tables) => {
    const { get, put } = tables;
    const group = await get("classes", given.classId);
    if (!group) return "noClass";
    const kept = await get("results", given.id);
    if (kept && given.kind === "homework") return kept.rows.length ? "known" : "deleted";
    const before = given.follows ? await get("results", given.follows) : undefined;
    const made = toResult(given, group.pupils, before?.classId === group.id ? before : undefined);
    const result = given.kind === "homework" ? await owned(made, group, tables) : made;
    const joined = given.players.flatMap(({ laterKeys = [] }) => laterKeys);
    // A game moves, if the teacher had chosen the wrong class.
    const next = kept?.classId === group.id ? updated(kept, result, joined) : result;
    if (JSON.stringify(next) !== JSON.stringify(kept)) put("results", next);
    await addToGlossary(tables, group.id, given.glossary ?? []);
    return kept ? "known" : next.rows.length ? "added" : "deleted";
  }, options);

/** A class's results that count, the hand-ins that don't, and what is known of their words. */
export type Term = ReturnType<typeof whatCounts> & { classId: string; glossary: [string, Cue][] };

export const readTerm = (classId: string) =>
  read(async ({ get, ofClass }): Promise<Term> => {
    const glossary = (await get("glossaries", classId))?.words ?? [];
    return { classId, ...whatCounts(await ofClass("results", classId)), glossary };
  });

/** Undefined until it has been read. It follows changes in every tab. */
export function useTerm(classId: string): Term | undefined {
  const term = useAwaited(() => readTerm(classId), [classId, revision.value]);
  return term?.classId === classId ? term : undefined;
}

const edit = (id: string, edited: (result: Result) => Result) =>
  change(async ({ get, put }) => {
    const result = await get("results", id);
    if (result) put("results", edited(result));
    return true;
  });

const editRow = (id: string, key: string, edited: (row: Row) => Row) =>
  edit(id, (result) => ({
    ...result,
    rows: result.rows.map((row) => (row.key === key ? edited(row) : row)),
  }));

export const correctRow = (id: string, key: string, pupilId: string | null) =>
  editRow(id, key, (row) => corrected(row, pupilId));

/** Makes a repeat count, in place of the pupil's hand-in that did. */
export const chooseRow = (id: string, key: string) =>
  editRow(id, key, (row) => ({ ...row, chosen: Date.now(), changed: Date.now() }));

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
