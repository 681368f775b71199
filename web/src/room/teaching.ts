/** What `teach` adds to a room. The room can't import it, so the app hands it over with a variant. */
import { signal } from "@preact/signals";
import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { View } from "../base/protocol";
import type { ViewProps } from "../client/view";

export type Teaching = {
  /** Shows nothing, and files each game in the class book. */
  BookKeeper: ComponentType<ViewProps>;
  /** Above the lobby's list of players. */
  ClassChoice: ComponentType<ViewProps>;
  /** For the menu, once the lobby's own is gone. */
  LevelsButton: ComponentType<ViewProps>;
  ReportButton: ComponentType<ViewProps>;
  /** Downloads the class's report. False if it couldn't be had. */
  saveReport(view: View): Promise<boolean>;
};

export const TeachingContext = createContext<Teaching | undefined>(undefined);

/** Undefined in a game that is not a lesson. */
export const useTeaching = () => useContext(TeachingContext);

/** A game that was set as homework. It is played as it was set, and to its end. */
export type SetGame = {
  title: string;
  /** Goes back to its own screen, and keeps the game. */
  pause(): void;
  /** How many more calls it needs after a win. */
  stillToAsk(view: View): number;
  isFinished(view: View): boolean;
  News: ComponentType<ViewProps>;
  /** `children` is the news, where it has room for a card. */
  Ending: ComponentType<{ isDone: boolean; children: ComponentChildren }>;
};

export const homework = signal<SetGame>();
