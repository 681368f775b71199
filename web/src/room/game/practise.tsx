import { useEffect, useState } from "preact/hooks";
import type { Report } from "../../base/protocol";
import { send } from "../../client/session";
import type { ViewProps } from "../../client/view";
import { wordsFor } from "../../content/about";
import { labelOf } from "../../content/glyph";
import { say } from "../../sound/speech";
import { Icon } from "../../ui/icon";
import { useSkin } from "../skin";
import { missedIn } from "./missed";
import { t } from "./strings";

const MOST = 4;

/** What went wrong in this game, each to be heard again. */
export function Practise({ view }: ViewProps) {
  const { Symbol: Called } = useSkin();
  const [report, setReport] = useState<Report | null>(null);
  useEffect(() => {
    send("room:report", {}, "ending's report", true).then((ack) => ack?.ok && setReport(ack));
  }, [view.called.length]);
  const missed = report && missedIn(report, view);
  if (!missed) return null;
  if (!missed.length) return <p class="flawless">{t("ending.noMistakes")}</p>;
  return (
    <section class="practise">
      <h3>{t("ending.practise")}</h3>
      <div>
        {missed.slice(0, MOST).map((symbol) => (
          <button
            key={symbol}
            type="button"
            class="button plain"
            aria-label={labelOf(symbol)}
            onClick={() => say(wordsFor(symbol, view))}
          >
            <Called symbol={symbol} view={view} />
            <Icon name="speaker" />
          </button>
        ))}
      </div>
    </section>
  );
}
