/** Changes to classes and their pupils. */

import { computed } from "@preact/signals";
import { randomId } from "../../base/ids";
import { nameKey } from "../../base/names";
import { remembered } from "../../base/storage";
import type { Tables } from "./database";
import { deletionOf } from "./deletions";
import { listedWith } from "./listed-names";
import type { Pupil, Result, Row, SchoolClass } from "./records";
import {
  corrected,
  isStranger,
  pupilNamed,
  type Stranger,
  withoutPupil,
  withoutRows,
} from "./results";
import { formsOf } from "./short-names";
import { change, classes } from "./store";

/** The class that the teacher is working with, or "" for none. */
export const chosenClassId = remembered("bookClass", "");
export const chosenClass = computed(() =>
  classes.value.find(({ id }) => id === chosenClassId.value),
);

export function chooseClass(id: string): void {
  chosenClassId.value = id;
}

const withAlias = (pupil: Pupil, name: string): Pupil => ({
  ...pupil,
  aliases: [...new Set([...(pupil.aliases ?? []), nameKey(name)])],
});

/** `aliases` may give each another name, such as the full one where `names` has a nickname. */
const newPupils = (names: string[], aliases: string[]) =>
  names.map((name, at): Pupil => {
    const [pupil, alias] = [{ id: randomId().slice(0, 12), name }, aliases[at]];
    const isOwn = alias && alias !== name && aliases.indexOf(alias) === aliases.lastIndexOf(alias);
    return isOwn ? withAlias(pupil, alias) : pupil;
  });

/** Resolves to its id. */
export const addClass = (name: string, names: string[], aliases: string[] = []) =>
  change(async ({ put }) => {
    const id = randomId();
    put("classes", { id, name, pupils: newPupils(names, aliases), changed: Date.now() });
    return id;
  });

const editClass = (
  id: string,
  edited: (group: SchoolClass) => Partial<SchoolClass>,
  editedResult?: (result: Result, group: SchoolClass) => Result,
  more?: (tables: Tables) => Promise<void>,
) =>
  change(async (tables) => {
    const { get, put, ofClass } = tables;
    const old = await get("classes", id);
    if (!old) return false;
    const group = { ...old, ...edited(old), changed: Date.now() };
    put("classes", group);
    for (const result of editedResult ? await ofClass("results", id) : []) {
      const next = editedResult?.(result, group) ?? result;
      if (next !== result) put("results", next);
    }
    await more?.(tables);
    return true;
  });

function withRows(result: Result, edited: (row: Row) => Row): Result {
  const rows = result.rows.map(edited);
  return rows.some((row, index) => row !== result.rows[index]) ? { ...result, rows } : result;
}

/** Gives pupils what was played under their names before the book knew them. */
const claimRows = (result: Result, { pupils }: SchoolClass) =>
  withRows(result, (row) => {
    const pupil = !row.pupilId && !row.isCorrected && pupilNamed(pupils, row.name);
    return pupil ? { ...row, pupilId: pupil.id } : row;
  });

export const renameClass = (id: string, name: string) => editClass(id, () => ({ name }));

export const addPupils = (id: string, names: string[], aliases: string[] = []) =>
  editClass(
    id,
    ({ pupils }) => {
      const taken = new Set(pupils.map(({ name }) => nameKey(name)));
      const added = newPupils(names, aliases).filter(({ name }) => !taken.has(nameKey(name)));
      return { pupils: [...pupils, ...added] };
    },
    claimRows,
  );

/** Homework that is on its way still has the old name, so that is remembered. */
export const renamePupil = (id: string, pupilId: string, name: string) =>
  editClass(
    id,
    ({ pupils }) => ({
      pupils: pupils.map((p) => (p.id === pupilId ? { ...withAlias(p, p.name), name } : p)),
    }),
    claimRows,
  );

export const setEasier = (id: string, pupilId: string, easier: boolean) =>
  editClass(id, ({ pupils }) => ({
    pupils: pupils.map((pupil) => (pupil.id === pupilId ? { ...pupil, easier } : pupil)),
  }));

/** Says who an unknown name is, in past results and in those to come. */
export const recognise = (id: string, stranger: Stranger, pupilId: string) =>
  editClass(
    id,
    ({ pupils }) => ({
      pupils: pupils.map((pupil) =>
        pupil.id === pupilId && !stranger.only ? withAlias(pupil, stranger.name) : pupil,
      ),
    }),
    (result) =>
      withRows(result, (row) =>
        isStranger(stranger, result, row) ? corrected(row, pupilId) : row,
      ),
  );

export const deleteStranger = (id: string, stranger: Stranger) =>
  editClass(
    id,
    () => ({}),
    (result) => withoutRows(result, (row) => isStranger(stranger, result, row)),
  );

export const deletePupil = (id: string, gone: Pupil) =>
  editClass(
    id,
    ({ pupils }) => ({ pupils: pupils.filter((pupil) => pupil.id !== gone.id) }),
    (result, { pupils }) => withoutPupil(result, gone, pupils),
    // Homework that is on its way may have any of the pupil's names, and must not bring them back.
    async ({ put, ofClass }) => {
      put("deleted", deletionOf(gone.id));
      const names = [...formsOf(gone.name), ...(gone.aliases ?? [])];
      const theirs = names.map((name): [string, string] => [name, gone.id]);
      for (const homework of await ofClass("assignments", id))
        put("assignments", { ...homework, listed: listedWith(homework, theirs) });
    },
  );

/** Resolves to the homework that went with it. */
export const deleteClass = (id: string) =>
  change(async ({ ofClass, put, remove }) => {
    const homework = await ofClass("assignments", id);
    for (const entry of homework) remove("assignments", entry.id);
    for (const entry of await ofClass("results", id)) remove("results", entry.id);
    remove("glossaries", id);
    remove("classes", id);
    put("deleted", deletionOf(id));
    return homework;
  });
