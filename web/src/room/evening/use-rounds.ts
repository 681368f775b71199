import { useEffect, useState } from "preact/hooks";
import { randomId } from "../../base/ids";
import type { View, WholeRound } from "../../base/protocol";
import { send } from "../../client/session";
import { latestRounds, roundsWon } from "./rounds";

/** The evening's rounds: those of the view at once, and all of them once the room has answered. */
export function useRounds(view: View): { rounds: WholeRound[]; isWhole: boolean } {
  const { round, you } = view;
  const [listed, setListed] = useState<{ round: number; rounds: WholeRound[] }>();
  useEffect(() => {
    if (round === 1 || !you.id) return;
    send("rounds:list", {}, `rounds ${randomId()}`, true).then(
      (ack) => ack?.ok && setListed({ round, rounds: ack.rounds }),
    );
  }, [round]);
  const all = round === 1 ? [] : listed?.round === round && listed.rounds;
  return { rounds: roundsWon(view, all || latestRounds(view)), isWhole: Boolean(all) };
}
