/** What counts, for every screen and file: `readTerm` gives them nothing else as results. */

import type { Result } from "./records";
import { grouped, whoIs } from "./sums";

const chosenAt = ({ rows }: Result) => rows[0]?.chosen ?? 0;
const handedInAt = ({ received, at }: Result) => received ?? at;
const byRank = (a: Result, b: Result) =>
  chosenAt(b) - chosenAt(a) || handedInAt(a) - handedInAt(b) || (a.id < b.id ? -1 : 1);

/**
 * Every game counts. Of a pupil's hand-ins for one homework, the first counts, unless the teacher
 * has chosen another. The rest are `repeats`. Both lists have the oldest first.
 */
export function whatCounts(all: Result[]): { results: Result[]; repeats: Result[] } {
  const inOrder = all.filter(({ rows }) => rows.length).sort((a, b) => a.at - b.at);
  const tries = grouped(
    inOrder.filter(({ assignmentId }) => assignmentId),
    ({ assignmentId, rows }) => `${assignmentId} ${rows.map(whoIs)}`,
  );
  const repeats = new Set([...tries.values()].flatMap((own) => own.sort(byRank).slice(1)));
  return {
    results: inOrder.filter((result) => !repeats.has(result)),
    repeats: inOrder.filter((result) => repeats.has(result)),
  };
}
