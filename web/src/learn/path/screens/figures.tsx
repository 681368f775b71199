import type { Learner } from "../../../stores/progress/learner";
import { soundedOut, wordsKnown } from "../advice";
import { t } from "../strings";

/** An item of a `.path-figures` list. */
export function Figure({ value, label }: { value: string | number; label: string }) {
  return (
    <li>
      <strong>{value}</strong> {label}
    </li>
  );
}

export const Days = ({ count }: { count: number }) => (
  <Figure value={count} label={t(count === 1 ? "path.end.day" : "path.end.days")} />
);

/** Sounding a word out is not knowing it, so the two stand side by side. */
export const Reach = ({ learner, now }: { learner: Learner; now: number }) => (
  <ul class="path-figures">
    <Figure value={`${soundedOut(learner)}%`} label={t("path.end.share")} />
    <Figure value={wordsKnown(learner, now)} label={t("path.end.known")} />
  </ul>
);
