/** How much of a recording a room takes, so that nobody records what can't be used. */
import type { SpokenLanguage } from "../../base/spoken-language";
import type { Takes } from "../../sound/recording";
import { type Line, scriptOf } from "./script";

// The server's defaults, in thaibingo/voices/limits.py.
const MOST_CLIPS = 600;
const MOST_BYTES = 24_000_000;
/** For the phrases and the details, which go along with the sound. */
const TEXT_BYTES = 200_000;
/** Sound travels in base64. */
const MOST_SOUND_BYTES = ((MOST_BYTES - TEXT_BYTES) * 3) / 4;
const BYTES_A_SECOND = 44_100;
/** Left free, for takes and retakes that run longer than expected. */
const SPARE_BYTES = 30 * BYTES_A_SECOND;

const expectedBytes = (phrase: string) =>
  Math.max(1.5, 0.4 * phrase.split(" ").length) * BYTES_A_SECOND;

/** The size of each clip that goes to a room with these lines. */
function sizesOf(language: SpokenLanguage, takes: Takes, lines: Line[]): Map<string, number> {
  // Lô tô's numbers and verses go together, and numbers that are yet to be recorded keep a place.
  const phrases =
    language === "vi"
      ? [...scriptOf("vi").map(({ phrase }) => phrase), ...takes.keys()]
      : lines.map(({ phrase }) => phrase).filter((phrase) => takes.has(phrase));
  return new Map(phrases.map((each) => [each, takes.get(each)?.length ?? expectedBytes(each)]));
}

const total = (sizes: Map<string, number>) => [...sizes.values()].reduce((a, b) => a + b, 0);

/** Whether the takes of these lines can be uploaded. */
export function fitsRoom(language: SpokenLanguage, takes: Takes, lines: Line[]): boolean {
  const sizes = sizesOf(language, takes, lines);
  return sizes.size <= MOST_CLIPS && total(sizes) <= MOST_SOUND_BYTES;
}

/** Those that are recorded, and as many more as will fit. */
export function linesThatFit(language: SpokenLanguage, takes: Takes, lines: Line[]): Line[] {
  const sizes = sizesOf(language, takes, lines);
  let [clips, bytes] = [sizes.size, total(sizes) + SPARE_BYTES];
  return lines.filter(({ phrase }) => {
    if (sizes.has(phrase)) return true;
    clips += 1;
    bytes += expectedBytes(phrase);
    return clips <= MOST_CLIPS && bytes <= MOST_SOUND_BYTES;
  });
}
