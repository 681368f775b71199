/** Keeps each profile's learner in this browser. Every change starts from what is stored, so tabs add up. */
import { computed, signal } from "@preact/signals";
import { load, onChangeElsewhere, remove, save, storedKeys } from "../../base/storage";
import { dayOf, type Learner } from "./learner";
import { FIRST_ID, hasProgress, profile } from "./profiles";
import { askToPersist, hasSomethingToLose } from "./safety";
import { learnerFromTallies } from "./tallies";
import { today } from "./today";
import { validate } from "./validate";

const LEARNER_VERSION = 2;

/** Version 1, which becomes the first profile's learner if that has none yet. */
const TALLIES_KEY = "mastery";

const keyOf = (id: string) => `learner.${id}`;
const revision = signal(0);
const refresh = () => revision.value++;
const watched = new Set<string>();

/** What storage wouldn't take lasts as long as the page. */
const unsaved = new Map<string, Learner>();

function write(id: string, learner: Learner): void {
  const { version = 0 } = load<{ version?: number }>(keyOf(id), {});
  const value = { version: LEARNER_VERSION, ...learner };
  // A newer page's progress is not written over.
  if (version <= LEARNER_VERSION && save(keyOf(id), value)) unsaved.delete(id);
  else unsaved.set(id, learner);
}

function read(id: string): Learner {
  if (!watched.has(id)) onChangeElsewhere(keyOf(id), refresh);
  watched.add(id);
  const stored = load<Record<string, unknown> | null>(keyOf(id), null);
  const tallies =
    id === FIRST_ID && !stored && load<Record<string, unknown> | null>(TALLIES_KEY, null);
  if (!tallies || unsaved.has(id)) return unsaved.get(id) ?? validate(stored ?? {}).learner;
  const converted = learnerFromTallies(tallies, dayOf(Date.now()));
  write(id, converted);
  return converted;
}

/** A component that calls this follows its changes, and is drawn again on a new day. */
export function learnerOf(id: string): Learner {
  revision.value;
  today.value;
  return read(id);
}

/** The current profile's. */
export const learner = computed(() => learnerOf(profile.value.id));

export const isUnsaved = computed(() => revision.value >= 0 && unsaved.size > 0);

/** For example `updateLearner((me, now) => passLesson(me, "first", { accuracy: 1 }, now))`. */
export function updateLearner(
  change: (learner: Learner, now: number) => Learner,
  id = profile.peek().id,
): void {
  const now = Date.now();
  const changed = change(read(id), now);
  write(id, changed);
  hasProgress.value = true;
  if (hasSomethingToLose(changed)) askToPersist(dayOf(now));
  refresh();
}

/** Also whatever else is stored for the profile, under a key that ends in its id. */
export function eraseLearner(id: string): void {
  unsaved.delete(id);
  for (const key of storedKeys()) if (key.endsWith(`.${id}`)) remove(key);
  if (id === FIRST_ID) remove(TALLIES_KEY);
  refresh();
}
