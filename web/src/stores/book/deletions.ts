/** What was deleted stays deleted in every copy of the book, until the teacher asks for it back. */
import type { Book, Deletion, Result } from "./records";
import { withoutPupil } from "./results";

export const deletionOf = (id: string): Deletion => ({ id, changed: Date.now() });

/** It must outdate the deletion, whatever this device's clock says. */
export const undone = ({ id, changed }: Deletion): Deletion => ({
  id,
  changed: Math.max(Date.now(), changed + 1),
  isUndone: true,
});

export const goneIn = (deleted: Deletion[]) =>
  new Set(deleted.filter(({ isUndone }) => !isUndone).map(({ id }) => id));

export function withoutDeleted(book: Book, gone: Set<string>): Book {
  const stays = ({ id, classId = "" }: { id: string; classId?: string }) =>
    !gone.has(id) && !gone.has(classId);
  const leavers = book.classes.flatMap(({ id, pupils }) =>
    pupils.filter((pupil) => !stays(pupil)).map((pupil) => ({ id, pupil, pupils })),
  );
  const cleaned = (result: Result) =>
    leavers
      .filter(({ id }) => id === result.classId)
      .reduce((left, { pupil, pupils }) => withoutPupil(left, pupil, pupils.filter(stays)), result);
  return {
    ...book,
    classes: book.classes
      .filter(stays)
      .map((group) => ({ ...group, pupils: group.pupils.filter(stays) })),
    results: book.results.filter(stays).map(cleaned),
    glossaries: book.glossaries.filter(stays),
    assignments: book.assignments.filter(stays),
    lessons: book.lessons.filter(stays),
  };
}

/** The names of classes and pupils, and how many results, and saved lessons or homework. */
export type Losses = { names: string[]; results: number; lessons: number };

/** What `book` holds that has been deleted from `kept`, or null if there is nothing. */
export function deletedFrom(kept: Book, book: Book): Losses | null {
  const gone = goneIn(kept.deleted);
  const dropped = new Map(kept.results.map((result) => [result.id, result.dropped]));
  const names = book.classes.flatMap((group) =>
    (gone.has(group.id) ? [group] : group.pupils.filter(({ id }) => gone.has(id))).map(
      ({ name }) => name,
    ),
  );
  const results = book.results.filter(({ id, classId, rows }) =>
    rows.some(
      ({ key, pupilId }) =>
        gone.has(classId) || gone.has(pupilId ?? "") || dropped.get(id)?.includes(key),
    ),
  ).length;
  const lessons = [...book.lessons, ...book.assignments].filter(({ id }) => gone.has(id)).length;
  return names.length + results + lessons ? { names, results, lessons } : null;
}

/** `here`, ready to take back all that `given` holds. */
export function undeleted(here: Book, given: Book): Book {
  const pupils = given.classes.flatMap((group) => group.pupils);
  const wanted = new Set(
    [...given.classes, ...pupils, ...given.assignments, ...given.lessons].map(({ id }) => id),
  );
  const rowsOf = new Map(given.results.map(({ id, rows }) => [id, rows]));
  return {
    ...here,
    deleted: here.deleted.map((one) => (wanted.has(one.id) && !one.isUndone ? undone(one) : one)),
    results: here.results.map((result) => {
      const isWanted = (key: string) => rowsOf.get(result.id)?.some((row) => row.key === key);
      if (!result.dropped?.some(isWanted)) return result;
      const restored = Math.max(Date.now(), (result.restored ?? 0) + 1);
      return { ...result, restored, dropped: result.dropped.filter((key) => !isWanted(key)) };
    }),
  };
}
