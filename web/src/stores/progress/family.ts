/** Adding, naming and removing the profiles of a device. */

import { randomId } from "../../base/ids";
import { isName, nameKey } from "../../base/names";
import { chosenId, type Profile, profiles, storedProfiles } from "./profiles";
import { eraseLearner } from "./store";

export const MOST_PROFILES = 12;

/** However it was typed. A device may already hold two that look alike, and each keeps its own. */
export function profileNamed(name: string): Profile | undefined {
  const alike = profiles.value.filter((one) => one.name && nameKey(one.name) === nameKey(name));
  return alike.find((one) => one.name === name.trim()) ?? alike[0];
}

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
