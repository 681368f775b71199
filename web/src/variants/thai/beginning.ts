import type { Cue, View } from "../../base/protocol";

/** A last resort, for a word with no voice, romanisation or meaning: enough of it to pick it out. */
export function beginningOf(cue: Cue, glossary: View["glossary"]): string {
  const word = glossary.find(([, entry]) => entry.spoken === cue.spoken)?.[0] ?? cue.spoken;
  const others = glossary.map(([other]) => other).filter((other) => other !== word);
  let beginning = "";
  // A consonant keeps its marks, and the vowel that is written before it.
  for (const part of word.match(/[เแโใไ\s]*.[\p{M}ำ]*/gu) ?? []) {
    beginning += part;
    if (!others.some((other) => other.startsWith(beginning))) break;
  }
  return beginning === word ? word : `${beginning}…`;
}
