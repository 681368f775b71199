/** Who has done a homework. */

import { nameKey } from "../../../base/names";
import { addMarks, noTally } from "../../../stores/book/marks";
import type { Pupil, Result, Tally } from "../../../stores/book/records";

export type Done = { key: string; name: string; tally: Tally };

/** `strangers` are names that are not in the class. Each pupil's first result is the one shown. */
export type Standing = { done: Done[]; waiting: Pupil[]; strangers: Done[] };

/** `results` are the class's, the oldest first. */
export function standingOf(homeworkId: string, pupils: Pupil[], results: Result[]): Standing {
  const rows = results.flatMap((result) => (result.assignmentId === homeworkId ? result.rows : []));
  const standing: Standing = { done: [], waiting: [], strangers: [] };
  for (const pupil of pupils) {
    const row = rows.find(({ pupilId }) => pupilId === pupil.id);
    if (!row) standing.waiting.push(pupil);
    else standing.done.push({ key: pupil.id, name: pupil.name, tally: tallyOf(row.marks) });
  }
  for (const { pupilId, name, marks } of rows) {
    const key = nameKey(name);
    if (!pupilId && !standing.strangers.some((other) => other.key === key))
      standing.strangers.push({ key, name, tally: tallyOf(marks) });
  }
  return standing;
}

const tallyOf = (marks: string) => addMarks(noTally(), marks);
