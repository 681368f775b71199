/** How the mouth makes a syllable's first consonant or cluster, up to where its vowel begins. */
import {
  contact,
  type Formants,
  LATERAL,
  locus,
  NASAL_NOTCHES,
  TRILL,
  towards,
  VOWELS,
  withF1,
} from "./phonetics";
import type { Score } from "./score";
import type { Syllable } from "./syllables";

type Onset = Syllable & {
  isFirst: boolean;
  isWeak: boolean;
  /** The mouth's shape during the consonant, and the one that it moves to. */
  place: Formants;
  next: Formants;
};
type Manner = (score: Score, onset: Onset) => void;

export function sayOnset(score: Score, syllable: Syllable, isFirst: boolean, isWeak: boolean) {
  const next = locus(syllable.medial, VOWELS[syllable.vowel]);
  const onset = { ...syllable, isFirst, isWeak, next, place: locus(syllable.onset, next) };
  MANNERS.find(([sounds]) => sounds.includes(syllable.onset))?.[1](score, onset);
  if (syllable.medial === "l") lateral(score, onset, 0.055);
  if (syllable.medial === "r") trill(score, onset, 2);
  if (syllable.medial === "w") score.glide(0.03, next, { voice: 0.75 });
}

function stop(score: Score, { onset, isAspirated, isFirst, isWeak, place, next }: Onset): void {
  if ("bd".includes(onset)) {
    // Fainter and duller than a nasal's hum, or d is heard as n.
    const muffled = { nasality: 1, notch: 700 };
    score.glide(0.01, withF1(place, 220), { voice: 0.16, ...muffled });
    score.glide(isFirst ? 0.1 : 0.08, withF1(place, 220), { voice: 0.1, ...muffled });
  } else {
    score.glide(0.01, place);
    score.glide(isFirst ? 0.001 : 0.07, place);
  }
  if (onset === "c") {
    score.hiss(isAspirated ? 0.095 : 0.045, [3300, 7000], 0.36);
    score.glide(isAspirated ? 0.075 : 0.04, place);
  } else if (onset === "k") score.burst(0.022, [place[1] * 0.85, place[1] * 1.25], 0.5);
  else if ("pb".includes(onset)) score.burst(0.008, [400, 2500], 0.25);
  else score.burst(0.008, [1500, 6500], 0.25);

  const open = isAspirated ? towards(place, next, 0.8) : place;
  if (isAspirated) {
    score.glide(0.008, place, { breath: 0.9 });
    score.glide(onset === "c" || isWeak ? 0.04 : 0.08, open, { breath: 0.8 });
  } else if ("ptk".includes(onset)) {
    score.glide(onset === "k" ? 0.022 : 0.008, place, { breath: 0.15 });
  }
  // After a voiceless stop the jaw is already down, and the voice starts at full strength.
  const voiced = towards(open, next, 0.3);
  if ("bd".includes(onset)) score.glide(0.008, voiced, { voice: 0.9 });
  else score.glide(0.008, contact(voiced, next, 0), { voice: 1 });
}

function fricative(score: Score, { onset, isWeak, place, next }: Onset): void {
  const seconds = isWeak ? 0.09 : 0.14;
  score.glide(0.005, place);
  hiss(score, onset, seconds);
  score.glide(seconds - 0.01, place);
  score.glide(0.015, towards(place, next, 0.35), { voice: 0.8 });
}

export function hiss(score: Score, consonant: string, seconds: number): void {
  if (consonant === "s") score.hiss(seconds, [4800, 7800], 0.3);
  else score.hiss(seconds, [1200, 7800], 0.1);
}

function nasal(score: Score, { onset, place, next }: Onset): void {
  const notch = NASAL_NOTCHES[onset];
  score.glide(0.015, withF1(place, 270), { voice: 0.7, nasality: 1, notch });
  score.glide(0.085, withF1(place, 270), { voice: 0.85, nasality: 1, notch });
  score.glide(0.012, contact(place, next, 0.15), { voice: 0.9, nasality: 0.2 });
}

function approximant(score: Score, { place }: Onset): void {
  score.glide(0.015, place, { voice: 0.45 });
  score.glide(0.07, place, { voice: 0.65 });
}

function aspirate(score: Score, { next }: Onset): void {
  score.glide(0.01, next, { breath: 0.2 });
  score.glide(0.09, next, { breath: 0.8 });
  score.glide(0.02, next, { voice: 0.8, breath: 0.2 });
}

function glottalStop(score: Score, { isFirst, next }: Onset): void {
  score.glide(0.01, next);
  score.glide(isFirst ? 0.001 : 0.08, next);
  score.glide(0.012, next, { voice: 1 });
}

function lateral(score: Score, _: Onset, seconds = 0.07): void {
  score.glide(0.015, LATERAL, { voice: 0.65, nasality: 0.15 });
  score.glide(seconds, LATERAL, { voice: 0.7, nasality: 0.15 });
}

function trill(score: Score, { vowel, isWeak }: Onset, taps = 2): void {
  const apart = towards(TRILL, VOWELS[vowel], 0.3);
  const touching = withF1(apart, 300);
  score.glide(0.01, apart, { voice: 0.6 });
  for (let tap = 0; tap < (isWeak ? 1 : taps); tap++) {
    score.glide(0.012, apart, { voice: 0.6 });
    score.glide(0.008, touching, { voice: 0.08 });
    score.glide(0.012, touching, { voice: 0.08 });
    score.glide(0.008, apart, { voice: 0.7 });
  }
}

const MANNERS: [sounds: string, manner: Manner][] = [
  ["ptkcbd", stop],
  ["sf", fricative],
  ["mnŋ", nasal],
  ["jw", approximant],
  ["h", aspirate],
  ["ʔ", glottalStop],
  ["l", lateral],
  ["r", trill],
];
