import type { View } from "../../base/protocol";
import { useTeaching } from "../teaching";

/** Whether the viewer has a class: she owns the room, as the screen's key shows, and only calls. */
export function useIsTeacher({ you, settings }: View): boolean {
  const onlyCalls = !settings.hostPlays && !settings.sameScreen && !you.boards.length;
  return Boolean(useTeaching() && you.id && you.screenKey) && onlyCalls;
}
