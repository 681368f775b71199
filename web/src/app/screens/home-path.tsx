import { go } from "../../base/router";
import { nextIndex } from "../../learn/path/standing";
import { dueSymbols, NEW_LEARNER } from "../../stores/progress/learner";
import { hasProgress } from "../../stores/progress/profiles";
import { onDemand } from "../../ui/lazy";
import { Ticket } from "../../ui/ticket";
import { t } from "../strings";

// A first visit has no progress to check, so it is spared the store and its schema.
const stored = onDemand(async () => ({
  default: (await import("../../stores/progress/store")).learner,
}));

/** A beginner goes straight to the first letter, and anyone else to the map. */
export function PathButton() {
  const found = hasProgress.value ? stored() : null;
  const learner = found && found !== "failed" ? found.value : NEW_LEARNER;
  const isPending = found === undefined || found === "failed";
  const next = nextIndex(learner);
  const count = dueSymbols(learner, Date.now()).length;
  const parts = [
    next < __LESSONS__.length && t("home.lesson", { number: next + 1 }),
    count > 0 && t("home.due", { count }),
  ].filter(Boolean);
  return (
    <Ticket
      look="primary"
      icon="play"
      data-testid="path"
      title={isPending ? "…" : next ? parts.join(" · ") || t("home.finished") : t("home.start")}
      about={t(next || isPending ? "home.pathAbout" : "home.startAbout")}
      onClick={() => go(next || isPending ? "#path" : "#study=lesson")}
    />
  );
}
