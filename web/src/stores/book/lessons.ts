/** Saved lessons and homework that was set. The book keeps and exports them, and doesn't look inside. */
import type { Assignment, SavedLesson } from "./records";
import { change } from "./store";

const DRAFTS_REMEMBERED = 200;

export const saveLesson = ({ id, version, data }: Pick<SavedLesson, "id" | "version" | "data">) =>
  change(async ({ get, put }) => {
    const old = await get("lessons", id);
    const earlier = old ? [...(old.earlier ?? []), old.changed].slice(-DRAFTS_REMEMBERED) : [];
    const changed = Math.max(Date.now(), (old?.changed ?? 0) + 1);
    put("lessons", { id, version, data, changed, earlier });
    return true;
  });

export const deleteLesson = (id: string) =>
  change(async ({ remove }) => {
    remove("lessons", id);
    return true;
  });

/** False if its class has been deleted. */
export const saveAssignment = (assignment: Omit<Assignment, "changed">) =>
  change(async ({ get, put }) => {
    if (!(await get("classes", assignment.classId))) return false;
    put("assignments", { ...assignment, changed: Date.now() });
    return true;
  });

/** The results that it brought stay in the book. */
export const deleteAssignment = (id: string) =>
  change(async ({ remove }) => {
    remove("assignments", id);
    return true;
  });
