import { go } from "../../base/router";
import { nextIndex } from "../../learn/path/standing";
import { dueSymbols } from "../../stores/progress/learner";
import { learner } from "../../stores/progress/store";
import { Ticket } from "../../ui/ticket";
import { t } from "../strings";

/** A beginner goes straight to the first letter, and anyone else to the map. */
export function PathButton() {
  const next = nextIndex(learner.value);
  const count = dueSymbols(learner.value, Date.now()).length;
  const parts = [
    next < __LESSONS__.length && t("home.lesson", { number: next + 1 }),
    count > 0 && t("home.due", { count }),
  ].filter(Boolean);
  return (
    <Ticket
      look="primary"
      icon="play"
      data-testid="path"
      title={next ? parts.join(" · ") || t("home.finished") : t("home.start")}
      about={t(next ? "home.pathAbout" : "home.startAbout")}
      onClick={() => go(next ? "#path" : "#study=lesson")}
    />
  );
}
