import { withStrings } from "../../base/i18n";
import type { View } from "../../base/protocol";
import { can } from "../../client/view";
import { isRecordingOn } from "../../sound/recording";

const lessonOf = ({ settings, pool }: View) => JSON.stringify([settings, pool]);

/** A host's recording follows them into each room, and into each lesson there. */
export function bringRecording(now: View, before: View | null): void {
  const mayNeedCare = isRecordingOn(now.language) || now.voice.startsWith("room:");
  if (!mayNeedCare || !can(now, "manage")) return;
  if (before && lessonOf(now) === lessonOf(before)) return;
  withStrings(import("./upload")).then(
    ({ keepRoomSupplied }) => keepRoomSupplied(now),
    // Another voice says the calls, and the sound check names it.
    () => {},
  );
}
