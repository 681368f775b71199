/** Another copy of the book joins this one. Only what was deleted goes, and a repeat changes nothing. */

import { nameKey } from "../../base/names";
import { goneIn, withoutDeleted } from "./deletions";
import type { Assignment, Book, Pupil, Result, SavedLesson, SchoolClass } from "./records";
import { combine, withoutRows } from "./results";

function union<T extends { id: string }>(here: T[], given: T[], both: (a: T, b: T) => T): T[] {
  const all = new Map(here.map((entry) => [entry.id, entry]));
  for (const entry of given) {
    const own = all.get(entry.id);
    all.set(entry.id, own ? both(own, entry) : entry);
  }
  return [...all.values()];
}

const later = <T extends { changed: number }>(a: T, b: T) => (b.changed > a.changed ? b : a);

/** A pupil who was added to one class in both browsers has two ids. The one from here stays. */
function sharedIds(here: SchoolClass[], given: SchoolClass[]): Map<string, string> {
  const ids = new Map<string, string>();
  for (const group of given) {
    const own = here.find(({ id }) => id === group.id)?.pupils ?? [];
    const onlyIn = (some: Pupil[], others: Pupil[]) =>
      some.filter(({ id }) => !others.some((other) => other.id === id));
    const unmatched = new Map(onlyIn(own, group.pupils).map((p) => [nameKey(p.name), p.id]));
    for (const { id, name } of onlyIn(group.pupils, own))
      ids.set(id, unmatched.get(nameKey(name)) ?? id);
  }
  return ids;
}

function bothClasses(own: SchoolClass, given: SchoolClass): SchoolClass {
  const newer = later(own, given);
  const pupils = union(own.pupils, given.pupils, (a, b) => {
    const aliases = [...new Set([...(a.aliases ?? []), ...(b.aliases ?? [])])];
    return { ...(newer === own ? a : b), ...(aliases.length && { aliases }) };
  });
  return { ...newer, pupils: inRegisterOrder(pupils, own.pupils.length, given.pupils) };
}

/** Those after the first `known` go before whoever follows them in `register`, or else stay last. */
function inRegisterOrder(pupils: Pupil[], known: number, register: Pupil[]): Pupil[] {
  const ordered = pupils.slice(0, known);
  for (const pupil of pupils.slice(known)) {
    const followers = register.slice(register.findIndex(({ id }) => id === pupil.id) + 1);
    const next = ordered.findIndex(({ id }) => followers.some((other) => other.id === id));
    ordered.splice(next < 0 ? ordered.length : next, 0, pupil);
  }
  return ordered;
}

function bothResults(own: Result, given: Result): Result {
  if (own.classId !== given.classId) return own;
  const restored = Math.max(own.restored ?? 0, given.restored ?? 0);
  const received = Math.min(own.received ?? Infinity, given.received ?? Infinity);
  const keys = [own, given].flatMap((each) =>
    (each.restored ?? 0) === restored ? (each.dropped ?? []) : [],
  );
  const { dropped: _, ...both } = combine(own, given);
  const result = {
    ...both,
    ...(keys.length && { dropped: [...new Set(keys)] }),
    ...(restored && { restored }),
    ...(received < Infinity && { received }),
    ...(own.assignmentId && { at: Math.min(own.at, given.at) }),
  };
  return withoutRows(result, ({ key }) => keys.includes(key));
}

function bothAssignments(own: Assignment, given: Assignment): Assignment {
  const listed = { ...own.listed, ...given.listed, ...own.listed };
  return { ...later(own, given), ...((own.listed || given.listed) && { listed }) };
}

/** A lesson that was edited in both browsers is kept twice. */
function bothLessons(here: SavedLesson[], given: SavedLesson[]): SavedLesson[] {
  const forks: SavedLesson[] = [];
  const latest = union(here, given, (a, b) => {
    const newer = later(a, b);
    const older = newer === a ? b : a;
    const isDraft = newer.earlier?.includes(older.changed);
    if (!isDraft && JSON.stringify(a.data) !== JSON.stringify(b.data))
      forks.push({ ...older, id: `${older.id}-${older.changed}` });
    return newer;
  });
  return union(latest, forks, (kept) => kept);
}

export function merge(own: Book, other: Book): Book {
  const deleted = union(own.deleted, other.deleted, later);
  const here = withoutDeleted(own, goneIn(deleted));
  const given = withoutDeleted(other, goneIn(deleted));
  const ids = sharedIds(here.classes, given.classes);
  const idHere = (id: string) => ids.get(id) ?? id;
  const classes = given.classes.map((group) => ({
    ...group,
    pupils: group.pupils.map((pupil) => ({ ...pupil, id: idHere(pupil.id) })),
  }));
  const results = given.results.map((result) => ({
    ...result,
    rows: result.rows.map((row) => ({ ...row, pupilId: row.pupilId && idHere(row.pupilId) })),
  }));
  const assignments = given.assignments.map(({ listed, ...assignment }) => ({
    ...assignment,
    ...(listed && {
      listed: Object.fromEntries(Object.entries(listed).map(([code, id]) => [code, idHere(id)])),
    }),
  }));
  return {
    deleted,
    classes: union(here.classes, classes, bothClasses),
    results: union(here.results, results, bothResults),
    glossaries: union(here.glossaries, given.glossaries, (own, other) => ({
      id: own.id,
      words: [...new Map([...own.words, ...other.words, ...own.words])],
    })),
    assignments: union(here.assignments, assignments, bothAssignments),
    lessons: bothLessons(here.lessons, given.lessons),
  };
}
