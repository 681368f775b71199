/** Targets for a woman's voice: formants in hertz, and pitch in semitones from her middle. */
import type { Tone, Vowel } from "./syllables";

export type Formants = readonly [f1: number, f2: number, f3: number];

export const towards = (from: Formants, to: Formants, share: number): Formants => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
  from[2] + (to[2] - from[2]) * share,
];

export const withF1 = ([, f2, f3]: Formants, f1: number): Formants => [f1, f2, f3];

/** The instant of contact: the tongue or lips are at `closed`, and the jaw is half open. */
export const contact = (closed: Formants, vowel: Formants, share: number): Formants =>
  withF1(towards(closed, vowel, share), (closed[0] + vowel[0]) / 2);

export const VOWELS: Record<Vowel, Formants> = {
  i: [330, 2750, 3350],
  e: [480, 2450, 3050],
  ɛ: [740, 2200, 2950],
  ɯ: [400, 1500, 2950],
  ɤ: [540, 1450, 2950],
  ə: [640, 1550, 2950],
  a: [960, 1580, 2900],
  u: [350, 720, 2800],
  o: [510, 920, 2900],
  ɔ: [720, 1060, 3000],
};
/** Where the second half of a diphthong ends. */
export const OFFGLIDES: Record<string, Formants> = {
  a: towards(VOWELS.a, VOWELS.ə, 0.5),
  ə: VOWELS.ə,
};
export const FINAL_GLIDES: Record<string, Formants> = {
  j: [400, 2550, 3200],
  w: [420, 820, 2800],
  l: [420, 1000, 2900],
};
export const NASAL_PEAK = 1000;
/** The closed mouth swallows one frequency of a hum, which helps to tell the nasals apart. */
export const NASAL_NOTCHES: Record<string, number> = { m: 1000, n: 1500, ŋ: 1150 };
export const LATERAL: Formants = [340, 1650, 3150];
export const TRILL: Formants = [400, 1600, 2600];

/** Points that are evenly spaced over the syllable's rhyme. */
export type Contour = readonly number[];

export const TONES: Record<Tone, Contour> = {
  M: [0.5, 0, 0, -0.4, -2],
  L: [0, -2, -3.6, -5, -6],
  F: [3.5, 4.6, 4, -0.5, -5],
  H: [1, 0.5, 1.3, 3.6, 5],
  R: [-0.5, -3.3, -4, -1.5, 4],
  1: [2, 2, 2, 2, 1.7],
  2: [-1.5, -2.3, -3, -3.7, -4.3],
  3: [0, 0, 1.5, 4.5, 7],
  4: [-1, -4, -6, -4, -1.5],
  6: [-1, -2, -3, -4.5, -6],
};
/** Before another syllable, a tone has no time to finish. */
export const JOINED_TONES: Partial<Record<Tone, Contour>> = {
  M: [0.8, 0.5, 0.4, 0.2, 0],
  L: [0, -1.5, -2.7, -3.5, -4],
  F: [3.5, 4.6, 4.8, 3.5, 0.5],
  H: [1.2, 1.2, 2, 3.2, 4],
  R: [-0.5, -2.2, -3.2, -2.6, 0],
};
/** A short dead syllable is over in a tenth of a second, so its tone starts nearer its goal. */
export const CLIPPED_TONES: Partial<Record<Tone, Contour>> = {
  L: [-1, -2.5, -3.8, -5, -5.5],
  F: [4.6, 4.8, 2.5, -2.5, -5],
  H: [2, 2.4, 3.3, 4.6, 5.3],
  R: [-2.5, -3.8, -3.5, 0, 4],
};
export const UNSTRESSED_TONE: Contour = [0, -0.3, -0.6, -0.9, -1.2];

/** Where the formants point as the mouth closes: the main cue to a consonant's place. */
export function locus(consonant: string, vowel: Formants): Formants {
  const [, f2, f3] = vowel;
  if (/[pbmf]/.test(consonant)) return [300, 0.6 * f2 + 200, f3 - 400];
  if (/[tdnslr]/.test(consonant)) return [300, 0.35 * f2 + 1250, 3050];
  if (/[kŋ]/.test(consonant))
    return [300, f2 > 1200 ? Math.min(2900, f2 * 1.35) : f2, f2 < 2000 ? 2600 : 3250];
  if (consonant === "c") return [300, 0.25 * f2 + 1850, 3250];
  if (consonant === "j") return [310, 2650, 3350];
  return consonant === "w" ? [350, 720, 2750] : vowel;
}
