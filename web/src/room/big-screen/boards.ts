import type { View, WinnerView } from "../../base/protocol";
import { winKey } from "./programme";

export type Cells = (string | null)[][];

/** The board that this win was on. Only the last few are sent. */
export function boardOf({ winners, you }: View, winner: WinnerView): Cells | undefined {
  const fromLast = winners.findIndex((each) => winKey(each) === winKey(winner)) - winners.length;
  const cells = you.show?.boards?.at(fromLast);
  return cells?.length ? cells : undefined;
}
