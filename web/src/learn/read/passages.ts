/** Cuts text and lines into stretches of a size that can be read, said or remembered. */
import type { TextPiece } from "../../base/protocol";

const LONGEST_SENTENCE = 160;
/** Thai also puts spaces round names and numbers, so a short stretch is not yet a sentence. */
const SHORTEST_SENTENCE = 40;

export const isWord = ({ kind }: TextPiece) => kind !== "other";

/** Joined, they are the whole text. Each ends at a line's end or a space, if there is one late in it. */
export function pagesOf(text: string, longest: number): string[] {
  const pages: string[] = [];
  let at = 0;
  while (text.length - at > longest) {
    const most = text.slice(at, at + longest).replace(/[\ud800-\udbff]$/, "");
    const ends = ["\n", " "].map((gap) => most.lastIndexOf(gap) + 1);
    const length = ends.find((end) => end > longest / 2) ?? most.length;
    pages.push(most.slice(0, length));
    at += length;
  }
  return [...pages, text.slice(at)];
}

/** A line as sentences. Thai ends one with a space. */
export function sentencesOf(line: TextPiece[]): TextPiece[][] {
  const sentences: TextPiece[][] = [];
  let length = Infinity;
  for (const [at, piece] of line.entries()) {
    const before = line[at - 1];
    const isAfterSpace = before?.kind === "other" && /\s/.test(before.text);
    const isEnded = isAfterSpace && piece.kind === "word" && length >= SHORTEST_SENTENCE;
    if (isEnded || length + piece.text.length > LONGEST_SENTENCE) {
      sentences.push([]);
      length = 0;
    }
    sentences.at(-1)?.push(piece);
    length += piece.text.length;
  }
  return sentences;
}

/** Empty for a word that stands alone. */
export function sentenceAround(line: TextPiece[], at: number): string {
  let passed = 0;
  for (const sentence of sentencesOf(line)) {
    passed += sentence.length;
    if (passed <= at) continue;
    const text = sentence.map((piece) => piece.text).join("");
    return sentence.filter(isWord).length > 1 ? text.trim() : "";
  }
  return "";
}
