/** The board's size follows the number of words, until the teacher chooses another. */
import { DEFAULT_SETTINGS } from "../../../base/protocol";
import type { Chosen } from "../../../room/settings/chosen";

/** The largest board that repeats none of them. Other kinds of lesson count no words. */
function sizeFor(wordCount: number): Chosen["size"] {
  if (!wordCount) return DEFAULT_SETTINGS.size;
  return wordCount < 16 ? 3 : wordCount < 24 ? 4 : 5;
}

/** The size for this lesson, once it has so many words. */
export const sizeWith = ({ size, wordCount }: Chosen, count: number) =>
  size === sizeFor(wordCount) ? sizeFor(count) : size;
