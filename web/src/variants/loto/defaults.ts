/** What the page chooses for a party. The protocol's own defaults are plainer. */
import { preferences } from "../../base/preferences";
import { CALLINGS, DEFAULT_SETTINGS } from "../../base/protocol";
import type { Chosen } from "../../room/settings/chosen";

export const PARTY = { verses: "spoken", numberWords: "southern" } as const;

export const partySettings = (): Chosen => ({
  ...DEFAULT_SETTINGS,
  ...PARTY,
  variant: "loto",
  calling: CALLINGS.loto[0],
  interval: preferences.value.interval,
});
