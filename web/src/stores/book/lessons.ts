/** Saved lessons and homework that was set. The book keeps and exports them, and doesn't look inside. */

import { deletionOf, undone } from "./deletions";
import { listFor } from "./listed-names";
import type { Assignment, SavedLesson } from "./records";
import { change } from "./store";

const DRAFTS_REMEMBERED = 200;

export const saveLesson = ({ id, version, data }: Pick<SavedLesson, "id" | "version" | "data">) =>
  change(async ({ get, put }) => {
    const old = await get("lessons", id);
    const earlier = old ? [...(old.earlier ?? []), old.changed].slice(-DRAFTS_REMEMBERED) : [];
    const changed = Math.max(Date.now(), (old?.changed ?? 0) + 1);
    put("lessons", { id, version, data, changed, earlier });
    const deletion = await get("deleted", id);
    if (deletion && !deletion.isUndone) put("deleted", undone(deletion));
    return true;
  });

const deleteFrom = (table: "lessons" | "assignments", id: string) =>
  change(async ({ put, remove }) => {
    remove(table, id);
    put("deleted", deletionOf(id));
    return true;
  });

export const deleteLesson = (id: string) => deleteFrom("lessons", id);

/** False if its class has been deleted. */
export const saveAssignment = (assignment: Omit<Assignment, "changed">) =>
  change(async ({ get, put }) => {
    if (!(await get("classes", assignment.classId))) return false;
    put("assignments", { ...assignment, changed: Date.now() });
    return true;
  });

/** The names for a homework's pupils to tap. Whom each means is stored before it is given out. */
export const listNames = (id: string) =>
  change(async ({ get, put }) => {
    const homework = await get("assignments", id);
    const group = homework && (await get("classes", homework.classId));
    if (!homework || !group) return undefined;
    const { names, listed } = listFor(homework, group.pupils);
    if (Object.keys(listed).length > Object.keys(homework.listed ?? {}).length)
      put("assignments", { ...homework, listed });
    return names;
  });

/** The results that it brought stay in the book. */
export const deleteAssignment = (id: string) => deleteFrom("assignments", id);
