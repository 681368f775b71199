"""How the mouth moves through a syllable: onset, medial, vowel, coda."""

from dataclasses import dataclass

from tools.voice_synth import phonetics
from tools.voice_synth.lexicon import Syllable
from tools.voice_synth.phonetics import VOWELS, Formants, locus
from tools.voice_synth.score import Score

# Seconds from a consonant to its vowel, where it isn't the usual 0.045.
_TRANSITIONS = {"j": 0.08, "w": 0.08, "l": 0.025, "r": 0.03}
_FINAL_STOPS = ("p", "t", "k")


def articulate(syllables: list[Syllable]) -> Score:
    score = Score()
    for position, syllable in enumerate(syllables):
        _Mouth(score, syllable, position == 0, position == len(syllables) - 1).say()
    return score


@dataclass
class _Mouth:
    score: Score
    syllable: Syllable
    is_first: bool
    is_last: bool

    def __post_init__(self) -> None:
        syllable = self.syllable
        self.is_unstressed = not (self.is_last or syllable.long or syllable.coda)
        self.vowel = VOWELS[syllable.vowels[0]]
        self.after_onset = locus(syllable.medial, self.vowel)
        self.place = locus(syllable.onset, self.after_onset)

    def say(self) -> None:
        self._onset()
        self._medial()
        rhyme_start = self.score.now
        vowel = self._nucleus()
        ending = self._coda(vowel)
        self.score.intone(rhyme_start, self._contour())
        if self.syllable.coda in _FINAL_STOPS:
            self.score.glide(0.05, ending)

    def _onset(self) -> None:
        manners = {
            "ptkcbd": self._stop,
            "sf": self._fricative,
            "mnŋ": self._nasal,
            "jw": self._approximant,
            "h": self._aspirate,
            "ʔ": self._glottal_stop,
            "l": lambda: self._lateral(0.07),
            "r": self._trill,
        }
        next(act for group, act in manners.items() if self.syllable.onset in group)()

    def _medial(self) -> None:
        if self.syllable.medial == "l":
            self._lateral(0.04)
        elif self.syllable.medial == "r":
            self._trill()
        elif self.syllable.medial == "w":
            self.score.glide(0.03, self.after_onset, voice=0.75)

    def _stop(self) -> None:
        score, onset, place = self.score, self.syllable.onset, self.place
        if onset in "bd":
            score.glide(0.01, place._replace(f1=220), voice=0.22, nasality=1)
            score.glide(0.08, place._replace(f1=220), voice=0.2, nasality=1)
        else:
            score.glide(0.01, place)
            score.glide(0.001 if self.is_first else 0.07, place)
        self._release()
        if self.syllable.aspirated:
            score.glide(0.008, place, breath=0.9)
            place = place.towards(self.after_onset, 0.8)
            score.glide(0.04 if onset == "c" else 0.08, place, breath=0.8)
        elif onset in "ptk":
            score.glide(0.022 if onset == "k" else 0.008, place, breath=0.15)
        score.glide(0.012, place.towards(self.after_onset, 0.3), voice=0.85)

    def _release(self) -> None:
        score, onset, aspirated = self.score, self.syllable.onset, self.syllable.aspirated
        if onset == "c":
            score.hiss(0.095 if aspirated else 0.045, (3300, 7000), 0.36)
            score.glide(0.075 if aspirated else 0.04, self.place)
        elif onset == "k":
            score.burst(0.022, (self.place.f2 * 0.85, self.place.f2 * 1.25), 0.5)
        else:
            band = (500, 2500) if onset in "pb" else (2500, 7000)
            score.burst(0.012, band, 0.5 if onset == "t" else 0.3)

    def _fricative(self) -> None:
        seconds = 0.09 if self.is_unstressed else 0.14
        band, gain = ((4800, 7800), 0.3) if self.syllable.onset == "s" else ((1200, 7800), 0.06)
        self.score.glide(0.005, self.place)
        self.score.hiss(seconds, band, gain)
        self.score.glide(seconds - 0.01, self.place)
        self.score.glide(0.015, self.place.towards(self.vowel, 0.35), voice=0.8)

    def _nasal(self) -> None:
        murmur = self.place._replace(f1=270)
        self.score.glide(0.015, murmur, voice=0.5, nasality=1)
        self.score.glide(0.085, murmur, voice=0.55, nasality=1)
        self.score.glide(0.012, self.place.towards(self.vowel, 0.4), voice=0.9, nasality=0.2)

    def _approximant(self) -> None:
        self.score.glide(0.015, self.place, voice=0.45)
        self.score.glide(0.07, self.place, voice=0.65)

    def _aspirate(self) -> None:
        self.score.glide(0.01, self.vowel, breath=0.2)
        self.score.glide(0.09, self.vowel, breath=0.8)
        self.score.glide(0.02, self.vowel, voice=0.8, breath=0.2)

    def _glottal_stop(self) -> None:
        self.score.glide(0.01, self.vowel)
        self.score.glide(0.1, self.vowel)
        self.score.glide(0.012, self.vowel, voice=1)

    def _lateral(self, seconds: float) -> None:
        self.score.glide(0.015, phonetics.LATERAL, voice=0.5, nasality=0.25)
        self.score.glide(seconds, phonetics.LATERAL, voice=0.55, nasality=0.25)

    def _trill(self) -> None:
        apart = phonetics.TRILL.towards(self.vowel, 0.3)
        touching = apart._replace(f1=300)
        self.score.glide(0.01, apart, voice=0.6)
        for _ in range(1 if self.is_unstressed else 2):
            self.score.glide(0.012, apart, voice=0.6)
            self.score.glide(0.008, touching, voice=0.08)
            self.score.glide(0.012, touching, voice=0.08)
            self.score.glide(0.008, apart, voice=0.7)

    def _nucleus(self) -> Formants:
        """Returns the vowel that it ends on."""
        syllable, vowel, seconds = self.syllable, self.vowel, self._vowel_seconds()
        transition = _TRANSITIONS.get(syllable.medial or syllable.onset, 0.045)
        self.score.glide(transition, vowel, voice=1)
        if second := syllable.vowels[1:]:
            self.score.glide(seconds * 0.35, vowel, voice=1)
            vowel = phonetics.CENTRING[second]
            self.score.glide(seconds * 0.35, vowel, voice=0.95)
            seconds *= 0.3
        self.score.glide(seconds, vowel, voice=0.7 if self.is_last and not syllable.coda else 0.9)
        return vowel

    def _vowel_seconds(self) -> float:
        syllable = self.syllable
        if self.is_unstressed:
            return 0.045
        if syllable.long:
            seconds = 0.25 if syllable.coda else 0.44
        elif syllable.coda == "ʔ":
            seconds = 0.13 if len(syllable.vowels) == 1 else 0.2
        else:
            seconds = 0.1
        return seconds * (1 if self.is_last else 0.75 if syllable.coda else 0.55)

    def _coda(self, vowel: Formants) -> Formants:
        """A sonorant makes up the time that a short vowel lacks. Returns where it ends."""
        score, coda, long = self.score, self.syllable.coda, self.syllable.long
        pace = 1 if self.is_last else 0.55
        if ending := phonetics.FINAL_GLIDES.get(coda):
            score.glide(0.15 * pace, ending, voice=0.75)
            score.glide((0.03 if long else 0.12) * pace, ending, voice=0.55)
            score.glide(0.05 * pace, ending)
        elif coda in ("m", "n", "ŋ"):
            score.glide(0.04, locus(coda, vowel).towards(vowel, 0.35), voice=0.8, nasality=0.3)
            ending = locus(coda, vowel)._replace(f1=270)
            score.glide(0.015, ending, voice=0.55, nasality=1)
            score.glide((0.1 if long else 0.2) * pace, ending, voice=0.45, nasality=1)
            score.glide(0.05 * pace, ending, nasality=1)
        elif coda in _FINAL_STOPS:
            ending = locus(coda, vowel).towards(vowel, 0.25)
            score.glide(0.04, ending, voice=0.7)
            score.glide(0.01, ending)
        else:
            ending = vowel
            fade = 0.07 if self.is_last and not coda else 0.015
            score.glide(fade, ending, voice=0.5 if self.is_unstressed else 0)
        return ending

    def _contour(self) -> tuple[float, ...]:
        if self.is_unstressed:
            return phonetics.UNSTRESSED_TONE
        if self.syllable.tone == "rising" and not self.is_last:
            return phonetics.HALF_RISING_TONE
        return phonetics.TONES[self.syllable.tone]
