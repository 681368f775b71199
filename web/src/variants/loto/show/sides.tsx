import type { ViewProps } from "../../../client/view";
import { boardOf } from "../../../room/show/boards";
import type { ProofProps } from "../../../room/show/parts";
import { Name } from "../../../ui/text";
import { MasterBoard } from "../master-board";
import { t } from "../strings";

export function Drawn({ view }: ViewProps) {
  return (
    <section class="show-card show-master">
      <MasterBoard view={view} />
    </section>
  );
}

/** A lone winner's card. A tie's rows are lit together on the master board. */
export function Proof({ view, winners }: ProofProps) {
  const [winner] = winners;
  const cells = winner && winners.length === 1 && boardOf(view, winner);
  if (!cells) return <Drawn view={view} />;
  const lookOf = (symbol: string | null) =>
    !symbol
      ? "blank"
      : winner.line.includes(symbol)
        ? "won"
        : view.called.includes(symbol) && "drawn";
  return (
    <figure
      class="show-card show-ticket"
      data-colour={view.players[winner.playerId]?.colour}
      aria-label={t("game.boardOf", { name: winner.name })}
    >
      <figcaption>
        <Name>{winner.name}</Name>
      </figcaption>
      {cells.map((symbols, row) => (
        <p key={row} translate={false}>
          {symbols.map((symbol, col) => (
            <span key={col} class={lookOf(symbol) || undefined} style={{ "--at": col }}>
              {symbol}
            </span>
          ))}
        </p>
      ))}
    </figure>
  );
}
