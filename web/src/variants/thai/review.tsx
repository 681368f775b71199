/** What there is to learn from the answers, once the letter is revealed. */
import type { ComponentChildren } from "preact";
import { latestCall, ownBoard, type ViewProps } from "../../client/view";
import { wordsFor } from "../../content/about";
import { Glyph } from "../../content/glyph";
import { letterOf } from "../../content/letters";
import { PlayerName } from "../../room/player-name";
import { say } from "../../sound/speech";
import { Icon } from "../../ui/icon";
import { rich, t } from "./strings";
import "./review.css";

const MOST_BARS = 4;

export function Mistakes({ view }: ViewProps) {
  const right = latestCall(view) ?? "";
  return view.you.boards.map(({ mistake, cells, playerId }) => {
    const chosen = mistake && cells[mistake[0]]?.[mistake[1]];
    if (!chosen) return null;
    const name = <PlayerName view={view} id={playerId} />;
    const side = (symbol: string, look: string, caption: ComponentChildren) => (
      <button type="button" class={`button ${look}`} onClick={() => say(wordsFor(symbol, view))}>
        <Glyph symbol={symbol} />
        <span>
          <small>{caption}</small>
          <span lang="th" translate={false}>
            {letterOf(symbol)?.name}
          </span>
        </span>
        <Icon name="speaker" />
      </button>
    );
    return (
      <div key={playerId} class="compare">
        {side(
          chosen,
          "chosen",
          ownBoard(view) ? t("review.youChose") : rich("review.chose", { name }),
        )}
        {side(right, "right", t("review.itWas"))}
      </div>
    );
  });
}

export function Tally({ view }: ViewProps) {
  const { tally } = view.you;
  if (!tally?.length) return null;
  const total = tally.reduce((sum, [, count]) => sum + count, 0);
  return (
    <ul class="tally" aria-label={t("review.classChose")}>
      {tally.slice(0, MOST_BARS).map(([symbol, count]) => (
        <li
          key={symbol}
          style={{ "--share": `${(100 * count) / total}%` }}
          class={symbol === latestCall(view) ? "right" : undefined}
        >
          {symbol ? <Glyph symbol={symbol} /> : <small>{t("game.pass")}</small>}
          {symbol === latestCall(view) && <Icon name="check" />}
          <strong>{count}</strong>
        </li>
      ))}
    </ul>
  );
}
