import { useEffect } from "preact/hooks";
import { Confetti } from "../../ui/confetti";
import { useSkin } from "../skin";
import { Prize } from "./evening";
import { Fit } from "./fit";
import type { ProofProps } from "./parts";
import { More, Place, sizeOf, Winner } from "./people";
import { winKey } from "./programme";
import { fanfare } from "./sounds";

const MOST_WINNERS = 12;
const MOST_LINES = 2;
/** A whole board's symbols are left to the board. */
const LONGEST_LINE = 5;

export function WinScene({ view, winners }: ProofProps) {
  const { shout, Symbol: Called } = useSkin();
  const latest = winners.map(winKey).at(-1);
  useEffect(fanfare, [latest]);
  return (
    <div class="show-win" role="alert">
      <h2 class="show-shout">{shout()}</h2>
      <Fit class="show-card">
        <ol class="show-winners" data-size={sizeOf(winners)}>
          {winners.slice(0, MOST_WINNERS).map((winner) => (
            <li key={winKey(winner)}>
              <p>
                <Place place={winner.place} />
                <Winner view={view} winner={winner} />
              </p>
              {winners.length <= MOST_LINES && winner.line.length <= LONGEST_LINE && (
                <p class="show-line">
                  {winner.line.map((symbol, at) => (
                    <span key={at} style={{ "--at": at }}>
                      <Called symbol={symbol} view={view} />
                    </span>
                  ))}
                </p>
              )}
            </li>
          ))}
          <More count={winners.length - MOST_WINNERS} />
        </ol>
      </Fit>
      {winners.some(({ place }) => place === 1) && <Prize view={view} />}
      <Confetti key={latest} />
    </div>
  );
}
