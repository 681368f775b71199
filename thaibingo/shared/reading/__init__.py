"""Thai spelling: from a written word to its syllables and tones, and from parts to a spelling."""

from thaibingo.shared.reading._aloud import Step, spelled_aloud
from thaibingo.shared.reading._dictionary import MissingDictionaryError
from thaibingo.shared.reading._editions import (
    FIRST_EDITION,
    LATEST_EDITION,
    SECOND_EDITION,
    Edition,
    is_obscene,
)
from thaibingo.shared.reading._meanings import Part, meanings_of, parts_of
from thaibingo.shared.reading._script import ConsonantClass, Rule, Tone
from thaibingo.shared.reading._shapes import read_syllable
from thaibingo.shared.reading._spelling import compose, spell
from thaibingo.shared.reading._syllable import Length, Syllable, SyllableView, ToneReason, Via
from thaibingo.shared.reading._tables import Meanings
from thaibingo.shared.reading._text import Piece, PieceKind, read_line
from thaibingo.shared.reading._tone_families import TONE_SETS, tone_family
from thaibingo.shared.reading._verdict import Read, Source
from thaibingo.shared.reading._words import phonemes, pieces, read, read_word, sound_of

__all__ = [
    "FIRST_EDITION",
    "LATEST_EDITION",
    "SECOND_EDITION",
    "TONE_SETS",
    "ConsonantClass",
    "Edition",
    "Length",
    "Meanings",
    "MissingDictionaryError",
    "Part",
    "Piece",
    "PieceKind",
    "Read",
    "Rule",
    "Source",
    "Step",
    "Syllable",
    "SyllableView",
    "Tone",
    "ToneReason",
    "Via",
    "compose",
    "is_obscene",
    "meanings_of",
    "parts_of",
    "phonemes",
    "pieces",
    "read",
    "read_line",
    "read_syllable",
    "read_word",
    "sound_of",
    "spell",
    "spelled_aloud",
    "tone_family",
]
