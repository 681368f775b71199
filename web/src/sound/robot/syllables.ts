/** Reads phonemes as the letter table's `name_ipa` writes them: "kɔːM kajL". */

/** M, L, F, H and R are Thai. The digits are Vietnamese: ngang, huyền, sắc, hỏi and nặng. */
export type Tone = "M" | "L" | "F" | "H" | "R" | "1" | "2" | "3" | "4" | "6";
export type Vowel = "i" | "e" | "ɛ" | "ɯ" | "ɤ" | "ə" | "a" | "u" | "o" | "ɔ";

/** Sounds are IPA letters, with c for tɕ, and "" where there is none. */
export type Syllable = {
  onset: string;
  isAspirated: boolean;
  /** The second consonant of a cluster. */
  medial: string;
  vowel: Vowel;
  /** The second half of a diphthong. */
  offglide: string;
  isLong: boolean;
  coda: string;
  tone: Tone;
};

const SYLLABLE =
  /^([ptkcbdsfmnŋjwhʔlr])(ʰ?)([lrw]?)([ieɛɯɤəauoɔ])([aə]?)(ː?)([ptkʔmnŋjwsfl]?)([MLFHR12346])$/;

/** Null unless the robot can say all of it. */
export function syllablesOf(phonemes: string): Syllable[] | null {
  const syllables: Syllable[] = [];
  for (const written of phonemes.trim().split(/\s+/)) {
    const parts = SYLLABLE.exec(written.replace("tɕ", "c"));
    if (!parts) return null;
    const [, onset = "", aspiration, medial = "", vowel, offglide = "", length, coda = ""] = parts;
    syllables.push({
      onset,
      isAspirated: Boolean(aspiration),
      medial,
      vowel: vowel as Vowel,
      offglide,
      isLong: Boolean(length) || (Boolean(offglide) && coda !== "ʔ"),
      coda,
      tone: parts[8] as Tone,
    });
  }
  return syllables;
}
