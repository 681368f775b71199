import { drawn } from "../../content/glyph";
import { learner } from "../../stores/progress/store";
import { Button } from "../../ui/button";
import { LESSONS, lettersOf } from "../path/lessons";
import { practise } from "../path/start";
import { toMeet, toPractise } from "./sheets";
import { t } from "./strings";

const TEACHING_ORDER = LESSONS.flatMap(lettersOf);

/** The sheet's next step: to practise what was met, or to meet something. */
export function Practise({ symbols, returnTo }: { symbols: string[]; returnTo: string }) {
  const met = toPractise(symbols, learner.value, Date.now());
  const fresh = toMeet(symbols, learner.value, TEACHING_ORDER);
  const first = met.length ? met : fresh;
  if (!first.length) return null;
  return (
    <div class="chart-start">
      <Button
        look="primary"
        icon="play"
        data-testid="practise"
        onClick={() => practise(first, returnTo)}
      >
        <span>
          {t(met.length ? "learn.practise" : "learn.meet")}
          <small lang="th" translate={false}>
            {first.map(drawn).join(" ")}
          </small>
        </span>
      </Button>
      {met.length > 0 && fresh.length > 0 && (
        <Button icon="plus" title={t("learn.meet")} onClick={() => practise(fresh, returnTo)}>
          {t("learn.new")}
        </Button>
      )}
    </div>
  );
}
