/** How the mouth moves through a word: each syllable's onset, vowel, coda and tone. */
import { hiss, sayOnset } from "./onsets";
import {
  CLIPPED_TONES,
  type Contour,
  contact,
  FINAL_GLIDES,
  type Formants,
  JOINED_TONES,
  locus,
  NASAL_NOTCHES,
  OFFGLIDES,
  TONES,
  towards,
  UNSTRESSED_TONE,
  VOWELS,
  withF1,
} from "./phonetics";
import { Score } from "./score";
import type { Syllable } from "./syllables";

/** Thai stresses a word's last syllable. An earlier one that is short and open is weak. */
type Stress = "last" | "joined" | "weak";

// Seconds from a consonant to its vowel, where it isn't the usual time.
const TRANSITIONS: Record<string, number> = {
  j: 0.08,
  w: 0.08,
  k: 0.06,
  ŋ: 0.06,
  c: 0.06,
  l: 0.025,
  r: 0.03,
};

export function articulate(syllables: Syllable[]): Score {
  const score = new Score();
  for (const [at, written] of syllables.entries()) {
    const isOpenAndShort = !written.isLong && ["", "ʔ"].includes(written.coda);
    const stress = at === syllables.length - 1 ? "last" : isOpenAndShort ? "weak" : "joined";
    // A short vowel ends in a glottal stop only when it is stressed.
    const coda = isOpenAndShort ? (stress === "last" ? "ʔ" : "") : written.coda;
    const syllable = { ...written, coda };
    sayOnset(score, syllable, at === 0, stress === "weak");
    const rhymeStart = score.now;
    const ending = sayCoda(score, syllable, stress, sayVowel(score, syllable, stress));
    score.intone(rhymeStart, contourOf(syllable, stress));
    if (/[sf]/.test(coda)) hiss(score, coda, 0.12);
    if (/[ptksf]/.test(coda)) score.glide(/[sf]/.test(coda) ? 0.12 : 0.05, ending);
  }
  return score;
}

/** The nose is still open, or already, in the vowel beside it. */
const besideNasal = (consonant: string) => (/[mnŋ]/.test(consonant) ? 0.2 : 0);

/** Returns the vowel that it ends on. */
function sayVowel(score: Score, syllable: Syllable, stress: Stress): Formants {
  const { onset, medial, offglide, coda } = syllable;
  let vowel = VOWELS[syllable.vowel];
  // A short a has no time to open fully.
  if (syllable.vowel === "a" && !syllable.isLong)
    vowel = towards(vowel, VOWELS.ə, stress === "weak" ? 0.6 : 0.3);
  let seconds = vowelSeconds(syllable, stress);
  score.glide(TRANSITIONS[medial] ?? TRANSITIONS[onset] ?? 0.04, vowel, {
    voice: 1,
    nasality: besideNasal(onset),
  });
  const second = OFFGLIDES[offglide];
  if (second) {
    score.glide(seconds * 0.35, vowel, { voice: 1 });
    vowel = second;
    score.glide(seconds * 0.35, vowel, { voice: 0.95 });
    seconds *= 0.3;
  }
  score.glide(seconds, vowel, {
    voice: stress === "last" && !coda ? 0.7 : 0.9,
    nasality: besideNasal(coda),
  });
  return vowel;
}

function vowelSeconds({ isLong, offglide, coda }: Syllable, stress: Stress): number {
  if (stress === "weak") return 0.045;
  const short = coda !== "ʔ" ? 0.08 : offglide ? 0.2 : 0.13;
  const seconds = isLong ? (coda ? 0.25 : 0.44) : short;
  return seconds * (stress === "last" ? 1 : coda ? 0.75 : 0.55);
}

/** A sonorant makes up the time that a short vowel lacks. Returns where the mouth ends. */
function sayCoda(score: Score, { coda, isLong }: Syllable, stress: Stress, vowel: Formants) {
  const isLast = stress === "last";
  const pace = isLast ? 1 : 0.55;
  const glide = FINAL_GLIDES[coda];
  if (glide) {
    score.glide(0.15 * pace, glide, { voice: 0.75 });
    score.glide((isLong ? 0.03 : 0.12) * pace, glide, { voice: 0.55 });
    score.glide(0.05 * pace, glide);
    return glide;
  }
  const closed = locus(coda, vowel);
  if (/[mnŋ]/.test(coda)) {
    const murmur = withF1(closed, 270);
    const notch = NASAL_NOTCHES[coda];
    score.glide(0.05, contact(closed, vowel, 0.1), { voice: 0.8, nasality: 0.3 });
    score.glide(0.015, murmur, { voice: 0.85, nasality: 1, notch });
    score.glide((isLong ? 0.1 : 0.2) * pace, murmur, { voice: 0.7, nasality: 1, notch });
    score.glide(0.05 * pace, murmur, { nasality: 1, notch });
    return murmur;
  }
  if (/[ptksf]/.test(coda)) {
    // Thai never releases a final stop, so this movement is all that tells p, t and k apart.
    const closing = towards(closed, vowel, 0.25);
    score.glide(0.04, closing, { voice: 0.5 });
    score.glide(0.015, closing);
    return closing;
  }
  score.glide(isLast && !coda ? 0.07 : 0.015, vowel, { voice: stress === "weak" ? 0.5 : 0 });
  return vowel;
}

function contourOf({ tone, vowel, isLong, coda }: Syllable, stress: Stress): Contour {
  if (stress === "weak" && vowel === "a") return UNSTRESSED_TONE;
  const isClipped = !isLong && /[ptkʔsf]/.test(coda);
  const special = stress !== "last" ? JOINED_TONES[tone] : isClipped && CLIPPED_TONES[tone];
  return special || TONES[tone];
}
