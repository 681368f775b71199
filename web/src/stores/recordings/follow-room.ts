import { computed } from "@preact/signals";
import { withStrings } from "../../base/i18n";
import { view } from "../../client/session";
import { can } from "../../client/view";
import { isRecordingOn } from "../../sound/recording";

/** As text, so that it changes only when the room may need other clips, or none. */
const need = computed(() => {
  const now = view.value;
  return now && JSON.stringify([now.code, now.settings, now.pool, isRecordingOn(now.language)]);
});

/**
 * A host's recording follows them into each room and lesson, and leaves when any of their tabs
 * stops using it. Returns a function that stops it.
 */
export const bringRecording = () =>
  need.subscribe(() => {
    const now = view.peek();
    if (!now || !can(now, "manage")) return;
    if (!isRecordingOn(now.language) && !now.voice.startsWith("room:")) return;
    withStrings(import("./upload")).then(
      ({ keepRoomSupplied }) => keepRoomSupplied(now),
      // Another voice says the calls, and the sound check names it.
      () => {},
    );
  });
