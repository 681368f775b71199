/** Exports and imports everyone's progress on this device. */
import { downloadJson, type FileProblem, readJson } from "../../base/files";
import { addProfile, MOST_PROFILES, renameProfile } from "./family";
import { fileOf, learnersIn, merge, PROGRESS_FILE } from "./file";
import { dayOf } from "./learner";
import { type Profile, profile, profileNamed, profiles } from "./profiles";
import { restReminder } from "./safety";
import { learnerOf, updateLearner } from "./store";

const LARGEST_FILE_BYTES = 5_000_000;

export function exportProgress(): void {
  const everyone = profiles.value.map(({ id, name }) => ({ name, learner: learnerOf(id) }));
  downloadJson("thai-bingo-progress.json", fileOf(everyone));
  restReminder();
}

export type Imported =
  | { problem: FileProblem | "progress.tooMany" | "progress.damaged"; part?: string }
  | { into: Profile[] };

/** All of the file is checked before any of it is taken. */
export async function importProgress(file: File): Promise<Imported> {
  const read = await readJson(file, PROGRESS_FILE, LARGEST_FILE_BYTES);
  if (typeof read === "string") return { problem: read };
  const filed = learnersIn(read, dayOf(Date.now()));
  if (typeof filed === "string") return { problem: "progress.damaged", part: filed };
  const unnamed = profiles.value.find(({ name }) => !name);
  // On a new device, the first learner of the file takes the empty profile.
  let vacant = unnamed && filed.every(({ name }) => name) && isEmpty(unnamed) ? unnamed : null;
  const strangers = filed.filter(({ name }) => name && !profileNamed(name));
  if (profiles.value.length - (vacant ? 1 : 0) + strangers.length > MOST_PROFILES)
    return { problem: "progress.tooMany" };

  function profileFor(name: string): Profile {
    if (!name) return filed.length > 1 ? (unnamed ?? addProfile("")) : profile.value;
    const known = profileNamed(name);
    if (known || !vacant) return known ?? addProfile(name);
    const { id } = vacant;
    vacant = null;
    renameProfile(id, name);
    return { id, name };
  }

  const into = filed.map((one) => {
    const target = profileFor(one.name);
    updateLearner((here) => merge(here, one), target.id);
    return target;
  });
  return { into };
}

function isEmpty({ id }: Profile): boolean {
  const { items, lessons } = learnerOf(id);
  return !Object.keys({ ...items, ...lessons }).length;
}
