/** Exports and imports the progress on this device. */

import { downloadJson, type FileProblem, readJson } from "../../base/files";
import { addProfile, MOST_PROFILES, profileNamed, renameProfile } from "./family";
import { type Filed, fileOf, learnersIn, merge, PROGRESS_FILE } from "./file";
import { dayOf, isBlank, type Learner } from "./learner";
import { type Profile, profiles } from "./profiles";
import { restReminder } from "./safety";
import { learnerOf, updateLearner } from "./store";
import { type Change, rememberImport } from "./undo-import";

const LARGEST_FILE_BYTES = 5_000_000;

const filedAs = ({ id, name }: Profile): Filed => ({ name, learner: learnerOf(id) });

export function exportProgress(): void {
  downloadJson("thai-bingo-progress.json", fileOf(profiles.value.map(filedAs)));
  restReminder();
}

export function exportLearner(one: Profile): void {
  const name = ["thai-bingo-progress", ...(one.name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])];
  downloadJson(`${name.join("-")}.json`, fileOf([filedAs(one)]));
}

/** Whose a file's unnamed learner is: a profile's, or someone new's. */
export type Owner = { id: string } | { name: string };

/** The file has a learner with no name, who may be anyone here or nobody. Nothing is taken yet. */
export type Whose = { whose: Learner; answer(owner: Owner): Imported };

export type Imported =
  | { problem: FileProblem | "progress.tooMany" | "progress.damaged"; part?: string }
  | { into: Profile[] };

/** All of the file is checked before any of it is taken. */
export async function importProgress(file: File): Promise<Imported | Whose> {
  const read = await readJson(file, PROGRESS_FILE, LARGEST_FILE_BYTES);
  if (typeof read === "string") return { problem: read };
  const filed = learnersIn(read, dayOf(Date.now()));
  if (typeof filed === "string") return { problem: "progress.damaged", part: filed };
  const unnamed = filed.find(({ name }) => !name);
  if (!unnamed) return take(filed);
  const vacant = profiles.value.length === 1 && vacantProfile();
  if (vacant) return take(filed, vacant.id);
  const answer = (owner: Owner) =>
    "id" in owner
      ? take(filed, owner.id)
      : take(filed.map((one) => (one.name ? one : { ...one, name: owner.name.trim() })));
  return { whose: unnamed.learner, answer };
}

/** As on a new device. */
const vacantProfile = () => profiles.value.find(({ id, name }) => !name && isBlank(learnerOf(id)));

function take(filed: Filed[], ownerId?: string): Imported {
  const before = profiles.value;
  const found = (name: string) =>
    name ? profileNamed(name) : before.find(({ id }) => id === ownerId);
  let vacant = vacantProfile()?.id === ownerId ? undefined : vacantProfile();
  const strangers = filed.filter(({ name }) => !found(name));
  if (before.length - (vacant ? 1 : 0) + strangers.length > MOST_PROFILES)
    return { problem: "progress.tooMany" };

  function profileFor(name: string): Profile {
    const known = found(name);
    if (known || !vacant) return known ?? addProfile(name);
    const { id } = vacant;
    vacant = undefined;
    renameProfile(id, name);
    return { id, name };
  }

  const targets = filed.map((one) => ({ one, target: profileFor(one.name) }));
  const into = [...new Map(targets.map(({ target }) => [target.id, target])).values()];
  const earlier = into.map(({ id }) => ({ id, before: learnerOf(id) }));
  for (const { one, target } of targets) updateLearner((here) => merge(here, one), target.id);
  const changes = earlier.map(
    (was): Change => ({
      ...was,
      formerName: before.find(({ id }) => id === was.id)?.name ?? null,
      after: learnerOf(was.id),
    }),
  );
  // The same file again changes nothing, and must not cost the first import its undo.
  const isChanged = (one: Change) =>
    one.formerName === null || JSON.stringify(one.before) !== JSON.stringify(one.after);
  if (changes.some(isChanged)) rememberImport(changes, dayOf(Date.now()));
  return { into };
}
