/** Finds the Thai words in whatever was typed or pasted. */

export const MOST_WORDS = 40;

// A run of letters is taken for a phrase only if it falls into this many words. Cutting one word in
// two, as ราชการ into ราช and การ, would hide the syllable that links them.
const FEWEST_IN_A_PHRASE = 3;

/** `isGuess` says that words were cut apart by the browser's dictionary, not by spaces. */
export function thaiWordsIn(text: string): { words: string[]; isGuess: boolean } {
  // A soft hyphen or a joiner is inside a word, but a zero-width space is between two.
  const runs = text.replace(/\u00ad|\u200c|\u200d|\u2060|\s+(?=ๆ)/g, "").match(/[ก-๙]+/g) ?? [];
  const cut = runs.map((run) => {
    const pieces = piecesOf(run);
    return pieces.length >= FEWEST_IN_A_PHRASE ? pieces : [run];
  });
  return { words: [...new Set(cut.flat())], isGuess: cut.some(({ length }) => length > 1) };
}

function piecesOf(run: string): string[] {
  // Firefox before 125 has none.
  if (!Intl.Segmenter) return [run];
  const segments = new Intl.Segmenter("th", { granularity: "word" }).segment(run);
  const pieces: string[] = [];
  for (const { segment } of segments)
    pieces.push(/^[ๆฯ]/.test(segment) ? `${pieces.pop() ?? ""}${segment}` : segment);
  return pieces;
}
