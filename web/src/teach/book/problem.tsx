import { problem } from "../../stores/book/store";
import { t } from "../../stores/book/strings";

/** Stays until something is saved again. */
export function BookProblem() {
  if (!problem.value) return null;
  return (
    <p class="problem" role="alert">
      {t(`book.problem.${problem.value}`)}
    </p>
  );
}
