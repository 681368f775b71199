import { fetchAhead } from "../../base/ahead";
import { language } from "../../base/i18n";
import { go } from "../../base/router";
import { Glyph } from "../../content/glyph";
import { nextIndex } from "../../learn/path/standing";
import { dueSymbols, NEW_LEARNER } from "../../stores/progress/learner";
import { hasProgress } from "../../stores/progress/profiles";
import { onDemand } from "../../ui/lazy";
import { t } from "../strings";
import { Door } from "./door";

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
  const standing = isPending ? "…" : parts.join(" · ") || t("home.finished");
  const isBegun = next > 0 || count > 0 || isPending;
  return (
    <Door
      name="learn"
      data-testid="path"
      art={<Glyph symbol="ก" />}
      about={isBegun ? standing : t("home.start")}
      onPointerDown={() => fetchAhead(language.peek(), "study")}
      onClick={() => go(isBegun ? "#path" : "#study=lesson")}
    />
  );
}
