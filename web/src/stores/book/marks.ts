/** A row's answers are kept as letters, which are a tenth the size of the same counts as objects. */
import type { Score } from "../../base/protocol";
import type { Tally } from "./records";

export const noTally = (): Tally => ({ right: 0, wrong: 0, unanswered: 0 });

export const tallyOf = ({ right, answered, asked, helped }: Score): Tally => ({
  right,
  wrong: answered - right,
  unanswered: asked - answered,
  ...(helped && { helped }),
});

export const sumOf = (tallies: Tally[]) => addMarks(noTally(), toMarks(tallies));

export const askedIn = ({ right, wrong, unanswered }: Tally) => right + wrong + unanswered;

/** Right answers out of those asked. Only a faultless tally is 100, and only a blank one is 0. */
export function percentOf(tally: Tally): number | null {
  const asked = askedIn(tally);
  if (!asked) return null;
  const share = (100 * tally.right) / asked;
  return share % 100 ? Math.min(99, Math.max(1, Math.round(share))) : share;
}

export const toMarks = (tallies: Tally[]) =>
  tallies
    .map(
      ({ right, wrong, unanswered, helped = 0 }) =>
        "r".repeat(right - helped) +
        "h".repeat(helped) +
        "w".repeat(wrong) +
        "u".repeat(unanswered),
    )
    .join();

export function addMarks(tally: Tally, marks: string): Tally {
  for (let index = 0; index < marks.length; index++) {
    const mark = marks[index];
    if (mark === "h") tally.helped = (tally.helped ?? 0) + 1;
    if (mark === "r" || mark === "h") tally.right++;
    else if (mark === "w") tally.wrong++;
    else if (mark === "u") tally.unanswered++;
  }
  return tally;
}
