/** All that the shared screens need from a variant. They never ask which one it is. */
import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { BoardView, View } from "../base/protocol";
import type { Cell, ViewProps } from "../client/view";
import type { Phrase, Words } from "../sound/speech";
import type { OnDemand } from "../ui/lazy";
import type { ShowParts } from "./big-screen/parts";
import type { Shape } from "./board/arrange";

export type BoardProps = {
  /** `lacking` are the cells that a checked paper board's line still needs. */
  board: BoardView & { lacking?: Cell[] };
  label: string;
  /** The call on the stage, whose hint stands out from those of earlier calls. */
  latest?: string;
  /** On paper, where `mayIllustrate`. */
  withPictures?: boolean;
  onTap(cell: Cell): void;
};

/** As much of a game as paper shows. A lesson that has no room can supply it. */
export type PaperGame = Pick<
  View,
  "settings" | "deck" | "language" | "pool" | "glossary" | "copies" | "called" | "winners"
>;
export type PaperProps = { view: PaperGame };

/** The call, as a phone shows it. */
type StageSkin = {
  /** `children` is the viewer's result. */
  Call: ComponentType<ViewProps & { children?: ComponentChildren }>;
  BelowCall?: ComponentType<ViewProps>;
  /** Its size may depend on the deck. */
  className?(view: View): string;
};

export type VoiceSkin = {
  /** The words for the current call, if this device may know them. */
  words(view: View): Words | undefined;
  /** What to say aloud about this change. */
  announcement(view: View, before: View | null): Phrase[];
  /** Whether this lesson's calls are shown and not said. */
  isSilent?(view: PaperGame): boolean;
};

type PaperSkin = {
  /** The pool, for ticking off. */
  CallerSheet: ComponentType<PaperProps>;
  /** What to do with a board, printed beside it. */
  Rules?: ComponentType<PaperProps>;
  /** The calls as cards to hold up, for a lesson whose calls are shown and not said. */
  CallCards?: ComponentType<PaperProps>;
  /** Whether its boards could have pictures, and still leave something to find. */
  mayIllustrate?(view: PaperGame): boolean;
};

export type Skin = {
  /** What a winner shouts. */
  shout(): string;
  /** It fills a `.seat`, and sizes its text from `--box-width`. */
  Board: ComponentType<BoardProps>;
  boardShape(view: View): Shape;
  /** A tap on a cell between calls. */
  mark(view: View, board: number, cell: Cell, isMarked: boolean): void;
  BoardTools?: ComponentType<ViewProps>;
  Symbol: ComponentType<{ symbol: string; view: View }>;
  Called: ComponentType<ViewProps>;
  /** Ways to call other than a random draw. */
  Calling: ComponentType<ViewProps & { onCall(symbol: string): void }>;
  /** For whoever leads, while a call waits for its reveal. */
  CallTools?: ComponentType<ViewProps>;
  InLobby?: ComponentType<ViewProps>;
  /** Buttons for the menu, and for when the game is over. */
  Extras: ComponentType<ViewProps>;
  /** Buttons for the menu alone. */
  InMenu?: ComponentType<ViewProps>;
  /** Shows nothing, and lasts through every screen of the room. */
  Background?: ComponentType<ViewProps>;
  stage: StageSkin;
  voice: VoiceSkin;
  paper: PaperSkin;
  bigScreen: OnDemand<ShowParts>;
};

export const SkinContext = createContext<Skin | null>(null);

/** For anything inside `Room`, which renders its screens only once the skin has loaded. */
export const useSkin = () => useContext(SkinContext) as Skin;
