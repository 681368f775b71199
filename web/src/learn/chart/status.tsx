import type { Status } from "../../stores/progress/learner";
import { t } from "./strings";

const STATUSES: Status[] = ["new", "learning", "due", "known"];

// New is a bare tile. The others are discs: half filled, a clock, a tick.
const DRAWINGS = {
  new: "",
  learning: "M8 1.5a6.5 6.5 0 000 13z",
  due: "M8 4v4.3l2.7 1.7",
  known: "M4.6 8.3l2.4 2.4 4.4-5",
};

/** Each status has a shape of its own, as well as a colour. */
export function StatusMark({ status }: { status: Status }) {
  return (
    <svg class="status-mark" data-mark={status} viewBox="0 0 16 16" aria-hidden="true">
      <rect x="1" y="1" width="14" height="14" rx={status === "new" ? 3 : 7} />
      <path d={DRAWINGS[status]} />
    </svg>
  );
}

/** The key to the marks, with how many of the sheet have each. */
export function StatusKey({ statuses }: { statuses: Status[] }) {
  const count = (status: Status) => statuses.filter((one) => one === status).length;
  return (
    <div class="status-key">
      <div class="status-total">
        <strong>{t("learn.knownOf", { count: count("known"), total: statuses.length })}</strong>
        <span class="status-bar" aria-hidden="true">
          {[...STATUSES].reverse().map((status) => (
            <i key={status} data-mark={status} style={{ flexGrow: count(status) }} />
          ))}
        </span>
      </div>
      <ul>
        {STATUSES.map((status) => (
          <li key={status}>
            <StatusMark status={status} />
            {t(`learn.${status}`)} <b>{count(status)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
