/** Where to break a text so that it is as large as it can be in a box. */

/** Thai stacks marks above and below its letters. The style sheet has the same figure. */
export const LINE_HEIGHT = 1.35;
// A whole word is easier to read, so each further line must make the letters this much larger.
const GAIN_FOR_A_LINE = 1.12;

export type Box = {
  /** Width over height. */
  aspect: number;
  /** The largest font size that is wanted, as a share of the height. */
  largest?: number;
};

/** Cuts that are safe in any text: after a space or a hyphen, and before a leading Thai vowel. */
export const safePieces = (text: string) =>
  text.replace(/[\s-](?=[^\sๆฯ-])|[ก-ฺๅ-๎](?=[เแโใไ])/g, "$&\0").split("\0");

/** Joins `pieces` into lines. `widthOf` is in ems. */
export function fitLines(
  pieces: string[],
  widthOf: (text: string) => number,
  { aspect, largest = 1 }: Box,
): string[] {
  const widths = pieces.map(widthOf);
  let best = { score: 0, starts: [0] };
  for (const limit of possibleWidths(widths)) {
    const starts = lineStarts(widths, limit);
    const size = Math.min(largest, aspect / limit, 1 / (starts.length * LINE_HEIGHT));
    const score = size / GAIN_FOR_A_LINE ** Math.min(starts.length, 3);
    if (score > best.score) best = { score, starts };
  }
  return best.starts.map((start, at) => pieces.slice(start, best.starts[at + 1]).join(""));
}

/** The width of each run of pieces that could be the widest line, narrowest first. */
function possibleWidths(widths: number[]): number[] {
  const runs = widths.flatMap((_, start) => {
    let sum = 0;
    return widths.slice(start).map((width) => (sum += width));
  });
  return runs.filter((run) => run >= Math.max(...widths)).sort((a, b) => a - b);
}

function lineStarts(widths: number[], limit: number): number[] {
  const starts = [0];
  let used = 0;
  for (const [at, width] of widths.entries()) {
    if (used + width > limit) {
      starts.push(at);
      used = 0;
    }
    used += width;
  }
  return starts;
}
