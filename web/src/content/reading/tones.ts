import type { SyllableView } from "../../base/protocol";

export type Tone = SyllableView["tone"];

export const TONES: Tone[] = ["mid", "low", "falling", "high", "rising"];

const TONE_LETTERS = "MLFHR";

/** The tone of a cue's `phonemes`, if they are those of one syllable. */
export const toneOf = (phonemes = " "): Tone | undefined =>
  phonemes.includes(" ") ? undefined : TONES[TONE_LETTERS.indexOf(phonemes.slice(-1) || "?")];
