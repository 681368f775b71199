/** What stands beside and below the scenes. */

import { latestCall, type ViewProps } from "../../../client/view";
import { Animal } from "../../../content/animal";
import { cueOf, useGlossary } from "../../../content/deck";
import { Glyph } from "../../../content/glyph";
import { Picture, pictureOf } from "../../../content/picture";
import { boardOf } from "../../../room/big-screen/boards";
import { Fit } from "../../../room/big-screen/fit";
import type { ProofProps, SheetProps } from "../../../room/big-screen/parts";
import { More, waitingOf } from "../../../room/big-screen/people";
import { t as ts } from "../../../room/big-screen/strings";
import { Person } from "../../../room/players/person";
import { Icon } from "../../../ui/icon";
import { t } from "../strings";
import { lineOn } from "./line";

const MOST_WAITING = 4;

export function Called({ view }: ViewProps) {
  const latest = view.phase !== "selecting" && latestCall(view);
  return (
    <section class="show-list show-called">
      <h2>{t("game.called", { count: view.called.length })}</h2>
      <Fit>
        <ol>
          {[...new Set(view.called)].map((symbol) => (
            <li key={symbol} class={symbol === latest ? "latest" : undefined}>
              <Glyph symbol={symbol} aspect={8} />
            </li>
          ))}
        </ol>
      </Fit>
    </section>
  );
}

export function Practise({ view }: ViewProps) {
  const glossary = useGlossary();
  return (
    <section class="show-list show-practise">
      <h2>{ts("show.practise")}</h2>
      <Fit>
        <ol>
          {view.you.show?.practise?.map((symbol) => (
            <li key={symbol}>
              <Glyph symbol={symbol} aspect={4} />
              <Picture image={pictureOf(cueOf(symbol, glossary))} />
            </li>
          ))}
        </ol>
      </Fit>
    </section>
  );
}

export function OneAway({ view }: ViewProps) {
  const waiting = waitingOf(view);
  // Once there are many winners, they need the line.
  const most = Math.max(0, MOST_WAITING - view.winners.length);
  if (!waiting.length) return null;
  return (
    <ul class="show-chips show-waiting">
      <li class="show-label">{t("players.waiting.thai")}</li>
      {waiting.slice(0, most).map((player) => (
        <li key={player.id}>
          <Animal of={player} />
          <Person name={player.name} />
        </li>
      ))}
      <More count={waiting.length - most} />
    </ul>
  );
}

export function WinningBoards({ view, winners }: ProofProps) {
  const boards = winners.flatMap((winner) => {
    const cells = boardOf(view, winner);
    if (!cells) return [];
    const isWinning = lineOn(cells, winner.line);
    function lookOf(row: number, col: number) {
      if (isWinning(row, col)) return "won";
      return view.called.includes(cells?.[row]?.[col] ?? "") ? "drawn" : undefined;
    }
    const { name, playerId } = winner;
    const colour = view.players[playerId]?.colour;
    return <Board key={playerId} cells={cells} name={name} colour={colour} lookOf={lookOf} />;
  });
  return boards.length ? <Fit class="show-boards">{boards}</Fit> : <Called view={view} />;
}

export const OneBoard = (props: SheetProps) => (
  <Fit class="show-boards">
    <Board {...props} />
  </Fit>
);

function Board({ cells, name, colour, lookOf }: SheetProps) {
  return (
    <figure class="show-board" data-colour={colour} style={{ "--size": cells.length }}>
      <figcaption>
        <Person name={name} />
      </figcaption>
      {cells.flatMap((symbols, row) =>
        symbols.map((symbol, col) => (
          <div key={`${row} ${col}`} class={lookOf(row, col)} style={{ "--at": row + col }}>
            <Fit>{symbol ? <Glyph symbol={symbol} /> : <Icon name="star" />}</Fit>
          </div>
        )),
      )}
    </figure>
  );
}
