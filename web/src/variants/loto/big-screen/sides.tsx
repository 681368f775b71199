import type { ViewProps } from "../../../client/view";
import { boardOf } from "../../../room/big-screen/boards";
import type { ProofProps, SheetProps } from "../../../room/big-screen/parts";
import { Person } from "../../../room/players/person";
import { MasterBoard } from "../master-board";

export function Drawn({ view, withOrder }: ViewProps & { withOrder?: boolean }) {
  return (
    <section class="show-card show-master">
      <MasterBoard view={view} withOrder={withOrder} />
    </section>
  );
}

/** A lone winner's card. A tie's rows are lit together on the master board. */
export function Proof({ view, winners }: ProofProps) {
  const [winner] = winners;
  const cells = winner && winners.length === 1 ? boardOf(view, winner) : undefined;
  if (!winner || !cells) return <Drawn view={{ ...view, winners }} withOrder />;
  function lookOf(row: number, col: number) {
    const symbol = cells?.[row]?.[col] ?? "";
    if (winner?.line.includes(symbol)) return "won";
    return view.called.includes(symbol) ? "drawn" : undefined;
  }
  const colour = view.players[winner.playerId]?.colour;
  return <Ticket cells={cells} name={winner.name} colour={colour} lookOf={lookOf} />;
}

export function Ticket({ cells, name, colour, lookOf }: SheetProps) {
  return (
    <figure class="show-card show-ticket" data-colour={colour}>
      <figcaption>
        <Person name={name} />
      </figcaption>
      {cells.map((symbols, row) => (
        <p key={row} translate={false}>
          {symbols.map((symbol, col) => (
            <span key={col} class={symbol ? lookOf(row, col) : "blank"} style={{ "--at": col }}>
              {symbol}
            </span>
          ))}
        </p>
      ))}
    </figure>
  );
}
