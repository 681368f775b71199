/** Keeps each profile's learner in this browser. Every change starts from what is stored, so tabs add up. */
import { computed, signal } from "@preact/signals";
import { load, onChangeElsewhere, remove, save, storedKeys } from "../../base/storage";
import { dayOf, type Learner, NEW_LEARNER } from "./learner";
import { FIRST_ID, profile } from "./profiles";
import { askToPersist, hasSomethingToLose } from "./safety";
import { type Tallies, takeTallies } from "./tallies";
import { isTable, validate } from "./validate";

const LEARNER_VERSION = 2;

/** Version 1. It is read and left alone, for a tab that still runs the old page. */
const TALLIES_KEY = "mastery";

type Stored = { learner: Learner; taken: Tallies };

const keyOf = (id: string) => `learner.${id}`;
const revision = signal(0);
const refresh = () => revision.value++;
const watched = new Set<string>();

/** What storage wouldn't take lasts as long as the page. */
const unsaved = new Map<string, Stored>();

onChangeElsewhere(TALLIES_KEY, refresh);

function write(id: string, { learner, taken }: Stored): void {
  const { version = 0 } = load<{ version?: number }>(keyOf(id), {});
  const value = { version: LEARNER_VERSION, ...learner, taken };
  // A newer page's progress is not written over.
  if (version <= LEARNER_VERSION && save(keyOf(id), value)) unsaved.delete(id);
  else unsaved.set(id, { learner, taken });
}

function read(id: string): Stored {
  if (!watched.has(id)) onChangeElsewhere(keyOf(id), refresh);
  watched.add(id);
  const value = load<Record<string, unknown>>(keyOf(id), {});
  const stored = unsaved.get(id) ?? {
    learner: validate(value).learner,
    taken: (isTable(value.taken) ? value.taken : {}) as Tallies,
  };
  if (id !== FIRST_ID) return stored;
  const tallies = load<Tallies>(TALLIES_KEY, {});
  const learner = takeTallies(stored.learner, tallies, stored.taken, dayOf(Date.now()));
  if (learner === stored.learner) return stored;
  const migrated = { learner, taken: { ...stored.taken, ...tallies } };
  write(id, migrated);
  return migrated;
}

/** A component that calls this follows its changes. */
export function learnerOf(id: string): Learner {
  revision.value;
  return read(id).learner;
}

/** The current profile's. */
export const learner = computed(() => learnerOf(profile.value.id));

export const isUnsaved = computed(() => revision.value >= 0 && unsaved.size > 0);

/** For example `updateLearner((me, now) => passLesson(me, "first", { accuracy: 1 }, now))`. */
export function updateLearner(
  change: (learner: Learner, now: number) => Learner,
  id = profile.peek().id,
): void {
  const stored = read(id);
  const now = Date.now();
  const changed = change(stored.learner, now);
  write(id, { ...stored, learner: changed });
  if (hasSomethingToLose(changed)) askToPersist(dayOf(now));
  refresh();
}

/** Also whatever else is stored for the profile, under a key that ends in its id. */
export function eraseLearner(id: string): void {
  const { taken } = read(id);
  unsaved.delete(id);
  for (const key of storedKeys()) if (key.endsWith(`.${id}`)) remove(key);
  // Without the record of tallies taken, they would come back.
  if (id === FIRST_ID) write(id, { learner: NEW_LEARNER, taken });
  refresh();
}
