/** The progress file: what is written, what is accepted, and how it joins what is already here. */

import { isName } from "../../base/names";
import { MAX_NAME_LENGTH } from "../../base/protocol";
import { letterOf } from "../../content/letters";
import type { Day, Item, Learner } from "./learner";
import { answersIn, isCounts, learnerFromTallies } from "./tallies";
import { isTable, validate } from "./validate";

export const PROGRESS_FILE = { format: "thaibingo-progress", version: 2 };

/** `isUndated` is for version 1, whose schedule is only a guess. */
export type Filed = { name: string; learner: Learner; isUndated?: boolean };

export const fileOf = (filed: Filed[]) => ({
  ...PROGRESS_FILE,
  learners: filed.map(({ name, learner }) => ({ name, ...learner })),
});

/** A file may hold any short name, even one that a room would refuse. */
const isFiledName = (name: string) =>
  isName(name) || (name.trim() !== "" && [...name.trim()].length <= MAX_NAME_LENGTH);

/** A file's learners, or the name of the first part that is damaged. */
export function learnersIn(file: Record<string, unknown>, today: Day): Filed[] | string {
  if (file.version === 1) return fromTallies(file.letters, today);
  if (file.version !== PROGRESS_FILE.version) return "version";
  if (!Array.isArray(file.learners) || !file.learners.every(isTable)) return "learners";
  const filed: Filed[] = [];
  for (const entry of file.learners) {
    const { name } = entry;
    if (typeof name !== "string" || (name !== "" && !isFiledName(name))) return "name";
    if (filed.some((other) => other.name === name)) return "name";
    const { learner, damaged } = validate(entry);
    if (damaged[0] !== undefined) return damaged[0];
    filed.push({ name, learner });
  }
  return filed;
}

function fromTallies(letters: unknown, today: Day): Filed[] | string {
  if (!isTable(letters)) return "letters";
  const tallies = Object.entries(letters);
  const damaged = tallies.find(([symbol, tally]) => !letterOf(symbol) || !isCounts(tally));
  if (damaged) return damaged[0];
  return [{ name: "", learner: learnerFromTallies(letters, today), isUndated: true }];
}

/** Nothing here is lost, and the same file twice changes nothing. */
export function merge(here: Learner, { learner: there, isUndated }: Filed): Learner {
  const items = { ...here.items };
  for (const [symbol, item] of Object.entries(there.items)) {
    const mine = items[symbol];
    items[symbol] = mine ? mergeItem(mine, item, isUndated) : item;
  }
  return {
    items,
    lessons: { ...there.lessons, ...here.lessons },
    days: [...new Set([...here.days, ...there.days])].sort((a, b) => a - b),
  };
}

/** The counts are the longer history's, and the schedule is that of the later answer. */
function mergeItem(here: Item, there: Item, isUndated?: boolean): Item {
  const isLonger = answersIn(there) > answersIn(here);
  const lead = (there.memory?.day ?? -1) - (here.memory?.day ?? -1);
  const isLater = isUndated ? !here.memory : lead > 0 || (lead === 0 && isLonger);
  const { right, missed } = isLonger ? there : here;
  const { due, memory, streak } = isLater ? there : here;
  const confused = { ...here.confused };
  for (const [chosen, count] of Object.entries(there.confused ?? {}))
    confused[chosen] = Math.max(count, confused[chosen] ?? 0);
  const item = { ...there, ...here, right, missed, streak, due, memory };
  return item.confused ? { ...item, confused } : item;
}
