/** What the page asks of the engine's worker. */
import type { Places } from "./python";

export type Command =
  | { start: Places }
  | { lookUp: [question: string, payload: string] }
  | { words: [question: "table" | "edited" | "roster", text: string, isFile: boolean] }
  | { open: [code: string, snapshot: string, seed?: number] }
  | { step: [now: number, event?: string, payload?: string, token?: string] };
export type Answer = { text?: string; error?: string };

const THAI = /[\u0e01-\u0e5b]|\\u0e/;
// As JSON has a teacher's word, in settings, in a stored room and in the lookup `read`.
const OWN_WORD = /"word"\s*:/;

/** Python can't wait for a download, so the worker must know beforehand. Ready-made decks need none. */
export function needsDictionary(command: Command): boolean {
  if ("start" in command) return false;
  const texts = Object.values(command).flat().join(" ");
  const question = "lookUp" in command ? command.lookUp[0] : "";
  const isReading = "words" in command || question === "text" || question === "read";
  return isReading || (OWN_WORD.test(texts) && THAI.test(texts));
}
