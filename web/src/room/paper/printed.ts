/** The sets that this device has printed, so that the same lesson finds its boards again. */
import type { PaperView } from "../../base/protocol";
import { remembered } from "../../base/storage";
import type { Chosen } from "../settings/chosen";

type Printed = PaperView & { lesson: string };

const MOST_REMEMBERED = 40;

/** Equal for two settings under which a set has the same boards. */
export function boardsKey(settings: Chosen): string {
  const { variant, size, mode, obsolete, letters, syllables, tones, topic, words = [] } = settings;
  if (variant === "loto") return variant;
  const { initials, vowels, finals, marks } = syllables;
  const lists = [letters, initials, vowels, finals, marks, tones, words.map(({ word }) => word)];
  return JSON.stringify([size, mode, obsolete, topic, lists]);
}

const sets = remembered<Printed[]>("printedSets", []);

export function printedFor(settings: Chosen): PaperView | undefined {
  const key = boardsKey(settings);
  const found = sets.value.find(({ lesson }) => lesson === key);
  return found && { set: found.set, count: found.count, easier: found.easier };
}

export function notePrinted(settings: Chosen, { set, count, easier = 0 }: PaperView): void {
  const [lesson, earlier] = [boardsKey(settings), printedFor(settings)];
  const had = earlier?.set === set ? earlier : undefined;
  const most = {
    count: Math.max(count, had?.count ?? 0),
    easier: Math.max(easier, had?.easier ?? 0) || undefined,
  };
  const others = sets.value.filter((other) => other.lesson !== lesson);
  sets.value = [{ lesson, set, ...most }, ...others].slice(0, MOST_REMEMBERED);
}
