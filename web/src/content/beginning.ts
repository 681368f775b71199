/** Enough of a word to pick it out. */
export function beginningOf(word: string, words: string[]): string {
  const others = words.filter((other) => other !== word);
  let beginning = "";
  // A consonant keeps its marks, and the vowel that is written before it.
  for (const part of word.match(/[เแโใไ\s]*.[\p{M}ำ]*/gu) ?? []) {
    beginning += part;
    if (!others.some((other) => other.startsWith(beginning))) break;
  }
  return beginning === word ? word : `${beginning}…`;
}
