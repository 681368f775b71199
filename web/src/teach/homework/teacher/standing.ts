/** Who has done a homework. */
import type { Pupil, Result, Tally } from "../../../stores/book/records";
import { formsOf, shortNames } from "../../../stores/book/short-names";
import { tallyOfRow } from "../../../stores/book/sums";

export type Done = { name: string; tally: Tally; at: number };

/** `strangers` are names that are not in the class. */
export type Standing = { done: Done[]; waiting: Pupil[]; strangers: Done[] };

/** `results` are the class's that count, so each pupil has one at most. */
export function standingOf(homeworkId: string, pupils: Pupil[], results: Result[]): Standing {
  const rows = results
    .filter(({ assignmentId }) => assignmentId === homeworkId)
    .flatMap(({ rows, at }) => rows.map((row) => ({ ...row, at, tally: tallyOfRow(row) })));
  const byId = new Map(rows.map((row) => [row.pupilId, row]));
  return {
    done: pupils.flatMap(({ id, name }) => {
      const row = byId.get(id);
      return row ? { ...row, name } : [];
    }),
    waiting: pupils.filter(({ id }) => !byId.has(id)),
    strangers: rows.filter(({ pupilId }) => !pupilId),
  };
}

/** By short names, for a screen that the class may see. */
export function publicStandingOf(homeworkId: string, pupils: Pupil[], results: Result[]): Standing {
  const names = shortNames(pupils);
  const listed = pupils.map((pupil, at) => ({ ...pupil, name: names[at] ?? "" }));
  const { strangers, ...standing } = standingOf(homeworkId, listed, results);
  const shortened = (row: Done) => ({ ...row, name: formsOf(row.name)[0] ?? "" });
  return { ...standing, strangers: strangers.map(shortened) };
}
