/** Where a learner is on the path. It needs none of the lessons' data, so the home page can ask. */
import { hasPassed, type Learner } from "../../stores/progress/learner";

/** Counted from 0. It is the number of lessons once all are passed. */
export function nextIndex(learner: Learner): number {
  const at = __LESSONS__.findIndex((id) => !hasPassed(learner, id));
  return at < 0 ? __LESSONS__.length : at;
}
