"""Targets for a woman's voice: formants in hertz, and pitch in semitones from her middle."""

from typing import NamedTuple, Self


class Formants(NamedTuple):
    f1: float
    f2: float
    f3: float

    def towards(self, other: Self, share: float) -> "Formants":
        return Formants(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


VOWELS = {
    "i": Formants(330, 2750, 3350),
    "e": Formants(480, 2450, 3050),
    "ɛ": Formants(740, 2200, 2950),
    "ɯ": Formants(400, 1500, 2950),
    "ɤ": Formants(540, 1450, 2950),
    "ə": Formants(640, 1550, 2950),
    "a": Formants(960, 1580, 2900),
    "u": Formants(370, 760, 2800),
    "o": Formants(490, 870, 2900),
    "ɔ": Formants(720, 1060, 3000),
}
# Where the second half of a diphthong ends.
CENTRING = {"a": VOWELS["a"].towards(VOWELS["ə"], 0.5), "ə": VOWELS["ə"]}
FINAL_GLIDES = {"j": Formants(400, 2550, 3200), "w": Formants(420, 820, 2800)}
LATERAL = Formants(340, 1650, 3150)
TRILL = Formants(400, 1600, 2600)

# Five points, evenly spaced over the syllable's rhyme.
TONES = {
    "mid": (0.5, 0, 0, -0.4, -2),
    "low": (0, -2, -3.6, -5, -6),
    "falling": (3.5, 4.6, 4, -0.5, -5),
    "high": (1, 0.5, 1.3, 3.6, 5),
    "rising": (-0.5, -3.3, -4, -1.5, 4),
    "ngang": (2, 2, 2, 2, 1.7),
    "huyền": (-1.5, -2.3, -3, -3.7, -4.3),
    "sắc": (0, 0, 1.5, 4.5, 7),
    "hỏi": (-1, -4, -6, -4, -1.5),
    "nặng": (-1, -2, -3, -4.5, -6),
}
UNSTRESSED_TONE = (0, -0.3, -0.6, -0.9, -1.2)
# Before another syllable, the rising tone has no time to finish its climb.
HALF_RISING_TONE = (-0.5, -2, -3, -2.6, -0.5)


def locus(consonant: str, vowel: Formants) -> Formants:
    """Where the formants point as the mouth closes: the main cue to a consonant's place."""
    _, f2, f3 = vowel
    velar_f2 = min(2900, f2 * 1.3) if f2 > 1200 else f2 + 80
    places = {
        "pbmf": Formants(300, 0.7 * f2 + 130, f3 - 350),
        "tdnslr": Formants(300, 0.35 * f2 + 1250, 3050),
        "c": Formants(300, 0.25 * f2 + 1850, 3250),
        "kŋ": Formants(300, velar_f2, 2650 if f2 < 2000 else 3250),
        "j": Formants(310, 2650, 3350),
        "w": Formants(350, 720, 2750),
    }
    return next((at for group, at in places.items() if consonant in set(group)), vowel)
