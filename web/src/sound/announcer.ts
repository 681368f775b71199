import { view } from "../net/session";
import type { View } from "../protocol";
import { letterOf } from "../thai/letters";
import { isUnlocked, say, type Words } from "./speech";

/** The words for the current call, if this device may know them. */
export function currentWords({ phase, you, called }: View): Words | undefined {
  const spoken = phase === "selecting" ? you.cue?.spoken : letterOf(called.at(-1) ?? "")?.spoken;
  return spoken ? { tongue: "th", phrases: [spoken] } : undefined;
}

/** Says each call once, when its cue arrives. Calls that were missed are not caught up on. */
export function announceCalls(): void {
  let announced = "";
  view.subscribe((now) => {
    if (!now?.you.cue || announced === `${now.code} ${now.turn}`) return;
    announced = `${now.code} ${now.turn}`;
    if (isUnlocked.value) say({ tongue: "th", phrases: [now.you.cue.spoken] });
  });
}
