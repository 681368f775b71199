/** Adding, naming and removing the profiles of a device. */
import { randomId } from "../../base/ids";
import { MAX_NAME_LENGTH } from "../../base/protocol";
import { chosenId, type Profile, profileNamed, profiles, storedProfiles } from "./profiles";
import { eraseLearner } from "./store";

export const MOST_PROFILES = 12;

export const isName = (name: string) =>
  name.trim() !== "" && [...name.trim()].length <= MAX_NAME_LENGTH;

/** Why the profile `id`, or a new one, can't have this name. */
export function nameProblem(name: string, id?: string) {
  if (!isName(name)) return "error.bad_name";
  const holder = profileNamed(name);
  return holder && holder.id !== id ? "progress.nameTaken" : null;
}

export function addProfile(name: string): Profile {
  const added = { id: randomId(), name: name.trim() };
  storedProfiles.value = [...profiles.value, added];
  return added;
}

export function renameProfile(id: string, name: string): void {
  storedProfiles.value = profiles.value.map((one) =>
    one.id === id ? { id, name: name.trim() } : one,
  );
}

export function removeProfile(id: string): void {
  storedProfiles.value = profiles.value.filter((one) => one.id !== id);
  if (chosenId.value === id) chosenId.value = profiles.value[0]?.id ?? "";
  eraseLearner(id);
}
