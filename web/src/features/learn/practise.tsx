import { drawn } from "../../content/glyph";
import { letterOf } from "../../content/letters";
import { Button } from "../../ui/button";
import { useRequest } from "../../ui/fields";
import { learner } from "../progress/store";
import { startAlone } from "../same-screen/start";
import { toMeet, toPractise } from "./sheets";
import { t } from "./strings";

/** The sheet's next step: to practise what was met, or to meet something. */
export function Practise({ symbols }: { symbols: string[]; returnTo: string }) {
  const { run, problem } = useRequest();
  const met = toPractise(symbols, learner.value, Date.now());
  const fresh = toMeet(symbols, learner.value, []);
  const first = met.length ? met : fresh;
  if (!first.length) return null;
  function start(focus: string[]) {
    const dealt = [...new Set([...focus, ...symbols])].slice(0, Math.max(3, focus.length));
    const deck = dealt.every(letterOf)
      ? { letters: dealt }
      : { words: dealt.map((word) => ({ word })) };
    run(() => startAlone({ ...deck, fit: true, size: 3 }));
  }
  return (
    <div class="chart-start">
      {problem}
      <Button look="primary" icon="play" data-testid="practise" onClick={() => start(first)}>
        <span>
          {t(met.length ? "learn.practise" : "learn.meet")}
          <small lang="th" translate={false}>
            {first.map(drawn).join(" ")}
          </small>
        </span>
      </Button>
      {met.length > 0 && fresh.length > 0 && (
        <Button icon="plus" title={t("learn.meet")} onClick={() => start(fresh)}>
          {t("learn.new")}
        </Button>
      )}
    </div>
  );
}
