import { useEffect, useState } from "preact/hooks";
import type { Report, View } from "../../base/protocol";
import { send } from "../../client/session";
import { ownBoard, type ViewProps } from "../../client/view";
import { wordsFor } from "../../content/about";
import { labelOf } from "../../content/glyph";
import { say } from "../../sound/speech";
import { Icon } from "../../ui/icon";
import { useSkin } from "../skin";
import { t } from "./strings";

const MOST = 4;

/** A player's own misses, worst first; for a teacher or a shared screen, everyone's. */
function missedIn({ players, symbols, missed }: Report, view: View): string[] | undefined {
  if (!ownBoard(view)) return players.length ? missed : undefined;
  const own = players.find(({ playerId, laterIds = [] }) =>
    [playerId, ...laterIds].includes(view.you.id ?? ""),
  );
  return own?.scores
    .map(({ asked, right }, at) => ({ symbol: symbols[at]?.symbol ?? "", misses: asked - right }))
    .filter(({ misses }) => misses)
    .sort((a, b) => b.misses - a.misses)
    .map(({ symbol }) => symbol);
}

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
