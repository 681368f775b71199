/** What the symbols on screen mean, for everything that draws one. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Cue, View } from "../base/protocol";
import { DeckLanguage } from "./deck-language";
import { letterOf } from "./letters";

type Deck = Pick<View, "language" | "glossary"> & { settings?: { task: Task } };
type Task = View["settings"]["task"];

const Entries = createContext(new Map<string, Cue>());
const DeckTask = createContext<Task>("listen");

export function DeckProvider({ deck, children }: { deck: Deck; children: ComponentChildren }) {
  const entries = useMemo(() => new Map(deck.glossary), [deck.glossary]);
  return (
    <DeckLanguage.Provider value={deck.language}>
      <Entries.Provider value={entries}>
        <DeckTask.Provider value={deck.settings?.task ?? "listen"}>{children}</DeckTask.Provider>
      </Entries.Provider>
    </DeckLanguage.Provider>
  );
}

export const useGlossary = () => useContext(Entries);
export const useTask = () => useContext(DeckTask);

/** A word's entry, or the like for a letter, which no glossary lists. */
export function cueOf(symbol: string, glossary: Map<string, Cue>): Cue {
  const letter = letterOf(symbol);
  return glossary.get(symbol) ?? letter ?? { spoken: symbol };
}

export const useCue = (symbol: string) => cueOf(symbol, useGlossary());
