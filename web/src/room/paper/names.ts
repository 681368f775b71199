import type { View } from "../../base/protocol";
import { t } from "../strings";

type Holder = { name: string; paper?: number | null };

/** The server names a paper board "#7" until the host gives a name. */
export const isNamed = ({ name, paper }: Holder) => name !== `#${paper}`;

/** Beside a medal, "#7" would read as a place. */
export const shownName = (holder: Holder) =>
  isNamed(holder) ? holder.name : t("cards.number", { number: holder.paper ?? "" });

const renamed = <T extends Holder>(holder: T): T => ({ ...holder, name: shownName(holder) });

export function withShownNames(view: View): View {
  if (!view.paper) return view;
  const { winners, rounds, check } = view;
  return {
    ...view,
    winners: winners.map(renamed),
    rounds: rounds.map((round) => ({ ...round, winners: round.winners.map(renamed) })),
    check: check && { ...check, name: shownName({ name: check.name, paper: check.number }) },
  };
}
