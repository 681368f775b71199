/** All that the shared screens need from a variant. They never ask which one it is. */
import type { ComponentChildren, ComponentType } from "preact";
import type { Key } from "../base/i18n";
import type { BoardView, View } from "../base/protocol";
import type { Cell } from "../client/view";
import type { Tongue, Words } from "../sound/speech";
import { onDemand } from "../ui/lazy";
import { thai } from "../variants/thai/skin";

export type ViewProps = { view: View };
export type BoardProps = { board: BoardView; label: string; onTap(cell: Cell): void };

export type Skin = {
  tongue: Tongue;
  /** What a winner shouts. */
  shout: Key;
  Board: ComponentType<BoardProps>;
  Symbol: ComponentType<{ symbol: string; view: View }>;
  /** The current call. `children` is the viewer's result. */
  CallDisplay: ComponentType<ViewProps & { children?: ComponentChildren }>;
  Called: ComponentType<ViewProps>;
  /** Ways to call other than a random draw. */
  Calling: ComponentType<ViewProps & { onCall(symbol: string): void }>;
  /** The pool, on paper, for ticking off. */
  CallerSheet: ComponentType<ViewProps>;
  BelowCall?: ComponentType<ViewProps>;
  BoardTools?: ComponentType<ViewProps>;
  InLobby?: ComponentType<ViewProps>;
  /** Buttons for the menu, and for when the game is over. */
  Extras: ComponentType<ViewProps>;
  /** A tap on a cell between calls. */
  mark(view: View, board: number, cell: Cell, isMarked: boolean): void;
  /** The words for the current call, if this device may know them. */
  words(view: View): Words | undefined;
  /** What to say aloud about this change. */
  announcement(view: View, before: View | null): string[];
};

const SKINS: Record<View["settings"]["variant"], () => Skin | "failed" | undefined> = {
  thai: () => thai,
  loto: onDemand(() => import("../variants/loto/skin")),
};

export const loadSkin = (view: View) => SKINS[view.settings.variant]();

/** For screens, which are shown only once the skin has loaded. */
export const skinOf = (view: View) => loadSkin(view) as Skin;
