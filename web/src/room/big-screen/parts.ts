import type { ComponentType } from "preact";
import type { View, WinnerView } from "../../base/protocol";
import type { ViewProps } from "../../client/view";
import type { Cells } from "./boards";

export type ProofProps = ViewProps & { winners: WinnerView[] };

type CellLook = "drawn" | "won" | "unchecked" | "lacking" | undefined;

export type SheetProps = {
  cells: Cells;
  name: string;
  colour?: number;
  lookOf(row: number, col: number): CellLook;
};

/** What a variant gives the big screen. It is loaded only there. */
export type ShowParts = {
  /** Drawn behind every scene. */
  Scenery: ComponentType;
  Call: ComponentType<ViewProps>;
  /** Where calls are hidden at first. */
  Reveal?: ComponentType<ViewProps>;
  /** Beside a call: all that has been called. */
  Called: ComponentType<ViewProps>;
  /** Beside a win: the board, with its line. */
  Proof: ComponentType<ProofProps>;
  /** A board, to look at. */
  Sheet: ComponentType<SheetProps>;
  /** Beside the podium: the symbols that were hardest. */
  Practise?: ComponentType<ViewProps>;
  /** In the bottom line. */
  Aside: ComponentType<ViewProps & { isCallShown: boolean }>;
  /** For a presenter, beside the button that goes on. */
  Tools?: ComponentType<ViewProps>;
  /** For any big screen, beside Replay. */
  SoundTools?: ComponentType<ViewProps>;
  /** Shows nothing, and lasts through every scene. */
  Background?: ComponentType<ViewProps>;
  /** Plays what comes before a new call is said, and returns how many seconds that takes. */
  leadIn?(view: View): number;
};
