import type { RoundWinnerView } from "../../base/protocol";
import { Name } from "../../ui/text";
import { Medal } from "../players/medal";
import { t } from "../strings";
import { isNamed, shownName } from "./names";

/** A winner's place and name, with their paper board's number. */
export function PlacedWinner({ winner }: { winner: RoundWinnerView }) {
  return (
    <>
      <Medal place={winner.place} />
      <Name>{shownName(winner)}</Name>
      {winner.paper && isNamed(winner) && (
        <span class="tag">{t("cards.number", { number: winner.paper })}</span>
      )}
    </>
  );
}
