"""Thai spelling: from a written word to its syllables and tones, and from parts to a spelling."""

from thaibingo.shared.reading._aloud import Step, spelled_aloud
from thaibingo.shared.reading._obscene import is_obscene
from thaibingo.shared.reading._script import ConsonantClass, Rule, Tone
from thaibingo.shared.reading._shapes import read_syllable
from thaibingo.shared.reading._spelling import compose, spell
from thaibingo.shared.reading._syllable import Length, Syllable, SyllableView, ToneReason, Via
from thaibingo.shared.reading._tone_families import TONE_SETS, tone_family
from thaibingo.shared.reading._words import phonemes, pieces, read, sound_of

__all__ = [
    "TONE_SETS",
    "ConsonantClass",
    "Length",
    "Rule",
    "Step",
    "Syllable",
    "SyllableView",
    "Tone",
    "ToneReason",
    "Via",
    "compose",
    "is_obscene",
    "phonemes",
    "pieces",
    "read",
    "read_syllable",
    "sound_of",
    "spell",
    "spelled_aloud",
    "tone_family",
]
