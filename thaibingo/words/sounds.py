"""Whether a text sounds like a word, which tells a romanisation or a respelling from a meaning."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

from thaibingo.shared.letters import LETTERS
from thaibingo.shared.reading import phonemes
from thaibingo.words.rows import has_thai

ALIKE = 0.75
# No two romanisations agree on more than this: the consonants, roughly, and where vowels stand.
_SAME_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ŋ|ng", "N"),
        ("tɕ|ch|dj", "c"),
        ("[^a-zNɛɔəɯɤʉ]|(?<=[ptkc])h", ""),
        ("[aeiouɛɔəɯɤʉ]+(?:[wyjrh](?![aeiouɛɔəɯɤʉ]))?", "V"),
        ("[jyc]", "c"),
        ("bp|b", "p"),
        ("dt|d", "t"),
        ("g", "k"),
        ("r", "l"),
    )
]


def likeness(word: str, text: str) -> float:
    if has_thai(word) and has_thai(text):
        # Different words sound much alike, so a respelling is held to more.
        return SequenceMatcher(None, _sounds(word), _sounds(text)).ratio() ** 2
    return SequenceMatcher(None, _outline(word), _outline(text)).ratio()


def share_alike(words: dict[int, str], texts: dict[int, str]) -> float:
    """How many of a column's cells sound like the word in their row, from 0 to 1."""
    rows = [row for row in texts if row in words][:20]
    return sum(likeness(words[row], texts[row]) >= ALIKE for row in rows) / max(len(rows), 1)


@lru_cache(maxsize=2048)
def _sounds(word: str) -> str:
    """Where the reader is unsure, the consonants will do."""
    initials = (
        LETTERS[c].roman.partition("ɔ")[0] for c in word[:80] if "ก" <= c <= "ฮ" and c in LETTERS
    )
    return re.sub("[ː ]", "", phonemes(word[:80]) or "") or "a".join(initials)


def _outline(text: str) -> str:
    text = re.sub("[A-Z]", "", _sounds(text)) if has_thai(text) else text[:80]
    text = unicodedata.normalize("NFD", text.casefold())
    for spelling, sound in _SAME_SOUNDS:
        text = spelling.sub(sound, text)
    return text
