import { Name } from "../../ui/text";
import { Medal } from "../medal";
import { t } from "../strings";

type Placed = { name: string; place: number; paper?: number | null };

/** The server names a paper winner "#7" until the host gives a name. */
export const isNamed = ({ name, paper }: Placed) => name !== `#${paper}`;

/** A winner's place and name, with their paper board's number. */
export function PlacedWinner({ winner }: { winner: Placed }) {
  const board = winner.paper && t("cards.number", { number: winner.paper });
  return (
    <>
      <Medal place={winner.place} />
      <Name>{isNamed(winner) ? winner.name : board}</Name>
      {board && isNamed(winner) && <span class="tag">{board}</span>}
    </>
  );
}
