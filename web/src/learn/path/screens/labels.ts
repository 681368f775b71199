import { lessonOf } from "../lessons";
import { begun } from "../start";
import { type Key, t } from "../strings";
import type { Story } from "../texts";

export const storyName = ({ id }: Story) => t(`path.${id}` as Key);

/** For the button that opens a lesson or a story. */
export function labelOf(kind: "lesson" | "story", id: string): string {
  if (kind === "story") return t("path.map.readStory");
  const number = (lessonOf(id)?.index ?? 0) + 1;
  return t(begun(kind, { lesson: id }) ? "path.map.carryOn" : "path.map.start", { number });
}
