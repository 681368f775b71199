/** Who learns on this device. Someone alone is the first profile, and never needs a name. */
import { computed, signal } from "@preact/signals";
import { remembered, storedKeys } from "../../base/storage";

export type Profile = { id: string; name: string };

/** Progress from before there were profiles is this one's. */
export const FIRST_ID = "first";

const ALONE: Profile = { id: FIRST_ID, name: "" };

export const storedProfiles = remembered<Profile[]>("profiles", []);
export const chosenId = remembered<string>("profile", FIRST_ID);

/** False only on a device where nobody has answered anything. */
export const hasProgress = signal(storedKeys().some((key) => /^(learner\.|mastery$)/.test(key)));

export const profiles = computed(() => {
  const sound = storedProfiles.value.filter(
    (one) => typeof one?.id === "string" && typeof one.name === "string",
  );
  return sound.length ? sound : [ALONE];
});

export const profile = computed(
  () => profiles.value.find(({ id }) => id === chosenId.value) ?? profiles.value[0] ?? ALONE,
);
