import words from "virtual:path-words";

/** Every word of the path, as it was read when the page was built. */
export const WORDS = new Map(words.map((read) => [read.word, read]));
