/** From version 1 of the book, which remembered no deletions and didn't mark one pupil's review. */
import type { Result } from "./records";

/** As that version named a review, in each language. */
const REVIEWS = ["Review", "ทบทวน", "Ôn tập"];

export function upgradedResult(result: Result): Result {
  const { kind, lessonId, lessonName, rows } = result;
  const isForOne =
    kind === "game" && !lessonId && REVIEWS.includes(lessonName) && rows.length === 1;
  return isForOne ? { ...result, isForOne } : result;
}
