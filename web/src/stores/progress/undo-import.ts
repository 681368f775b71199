/** The last import can be taken back for a week, across reloads. What was answered since then stays. */
import * as v from "valibot";
import { remembered } from "../../base/storage";
import { removeProfile, renameProfile } from "./family";
import { type Day, dayOf, isBlank, type Learner } from "./learner";
import { profiles } from "./profiles";
import { learnerOf, updateLearner } from "./store";
import { validate } from "./validate";

const VERSION = 1;
const KEPT_DAYS = 7;

/** `formerName` is null for a profile that the import made. */
export type Change = { id: string; formerName: string | null; before: Learner; after: Learner };

const learnerSchema = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((value) => validate(value).learner),
);
const schema = v.object({
  version: v.literal(VERSION),
  day: v.number(),
  changes: v.array(
    v.object({
      id: v.string(),
      formerName: v.nullable(v.string()),
      before: learnerSchema,
      after: learnerSchema,
    }),
  ),
});

const lastImport = remembered<object>("lastImport", {});

export function rememberImport(changes: Change[], day: Day): void {
  lastImport.value = { version: VERSION, day, changes };
}

/** What an undo would take back. */
export function undoable(): Change[] {
  const { success, output } = v.safeParse(schema, lastImport.value);
  if (!success || Math.abs(dayOf(Date.now()) - output.day) > KEPT_DAYS) return [];
  return output.changes.filter(({ id }) => profiles.value.some((one) => one.id === id));
}

/** Frees the space of copies that are too old, or that are a removed learner's. */
export function tidyImport(): void {
  const changes = undoable();
  lastImport.value = changes.length ? { ...lastImport.value, changes } : {};
}

export function undoImport(): void {
  const changes = undoable();
  lastImport.value = {};
  for (const change of changes) {
    const { id, formerName } = change;
    updateLearner((current) => without(change, current), id);
    if (!isBlank(learnerOf(id))) continue;
    if (formerName === null) removeProfile(id);
    else if (formerName === "") renameProfile(id, "");
  }
}

function without({ before, after }: Change, current: Learner): Learner {
  return {
    ...current,
    items: restored(before.items, after.items, current.items),
    lessons: restored(before.lessons, after.lessons, current.lessons),
    days: current.days.filter((day) => before.days.includes(day) || !after.days.includes(day)),
  };
}

type Table<T> = Record<string, T>;

function restored<T>(before: Table<T>, after: Table<T>, current: Table<T>): Table<T> {
  const entries = Object.entries(current).flatMap(([key, entry]) => {
    const kept = JSON.stringify(entry) === JSON.stringify(after[key]) ? before[key] : entry;
    return kept ? [[key, kept]] : [];
  });
  return Object.fromEntries(entries);
}
