import { prefer, preferences } from "../../base/preferences";
import type { View } from "../../base/protocol";
import type { ViewProps } from "../../client/view";
import type { PaperProps } from "../../room/skin";
import { Button } from "../../ui/button";
import { t } from "./strings";
import { TakeBack } from "./take-back";

const RECENT = 12;

/** The column is the tens digit and the row the last digit, and 90 stands alone at the end. */
const MASTER_ROWS = Array.from({ length: 11 }, (_, row) =>
  Array.from({ length: 9 }, (_, col) => {
    const number = row < 10 ? col * 10 + row : col === 8 ? 90 : 0;
    return number ? String(number) : null;
  }),
);

/** A number, and its place in the draw order if it has been drawn. */
export function Numeral({ symbol, view }: PaperProps & { symbol: string }) {
  const order = view.called.indexOf(symbol) + 1;
  return (
    <span class="numeral" translate={false}>
      {symbol}
      {order > 0 && (
        <small>
          <span class="unseen"> {t("loto.drawOrder")} </span>
          {order}
        </small>
      )}
    </span>
  );
}

/** The order of the draw is for checking a claim: at other times 54¹⁴ would read as a power. */
export function MasterBoard({ view, withOrder }: PaperProps & { withOrder?: boolean }) {
  const place = view.winners.at(-1)?.place;
  const won = view.winners.flatMap((winner) => (winner.place === place ? winner.line : []));
  const look = (symbol: string) =>
    [
      view.called.includes(symbol) && "drawn",
      view.called.at(-1) === symbol && "latest",
      won.includes(symbol) && "won",
    ]
      .filter(Boolean)
      .join(" ");
  return (
    <table
      class={withOrder ? "master" : "master plain"}
      aria-label={t("loto.masterBoard")}
      lang="vi"
      translate={false}
    >
      <tbody>
        {MASTER_ROWS.map((symbols, row) => (
          <tr key={row}>
            {symbols.map((symbol, col) => (
              <td key={col} class={symbol ? look(symbol) : "none"}>
                {symbol && (
                  <Numeral symbol={symbol} view={withOrder ? view : { ...view, called: [] }} />
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Somebody has claimed a win since the latest number. */
export const isClaimed = ({ check, winners, called }: View) =>
  Boolean(check) || winners.some(({ calls }) => calls >= called.length);

export function Called({ view }: ViewProps) {
  const { called } = view;
  if (view.settings.calling === "none") return null;
  const isShown = preferences.value.masterBoard;
  const title = t("game.called", { count: called.length });
  return (
    <section class={isShown ? "drawn-numbers open" : "drawn-numbers"}>
      <div class="called">
        <h2>{title}</h2>
        <ol reversed tabIndex={0} aria-label={title} translate={false}>
          {called
            .slice(-RECENT)
            .reverse()
            .map((symbol) => (
              <li key={symbol}>{symbol}</li>
            ))}
        </ol>
        <TakeBack view={view} />
        <Button
          look="quiet"
          icon="grid"
          label={t("loto.masterBoard")}
          aria-pressed={isShown}
          onClick={() => prefer({ masterBoard: !isShown })}
        />
      </div>
      {isShown && <MasterBoard view={view} withOrder={isClaimed(view)} />}
    </section>
  );
}
