import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { SpokenLanguage } from "../base/spoken-language";

/** The language of the symbols on screen. Outside a room they are Thai letters. */
export const DeckLanguage = createContext<SpokenLanguage>("th");

export const useDeckLanguage = () => useContext(DeckLanguage);
