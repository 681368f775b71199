import { signal } from "@preact/signals";

export type Progress = { word: string | undefined; at: number };

/** The step of a word's spelling that is being said. */
export const beingSpelled = signal<Progress | null>(null);

export const isSpelling = () => beingSpelled.peek() !== null;
