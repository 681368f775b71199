"""Which language a word list is in, going by its script."""

import re
import unicodedata
from collections.abc import Sequence

from thaibingo.shared.types import DeckLanguage, Word

_THAI = re.compile("[\u0e01-\u0e5b]")
_LATIN = re.compile("[a-zđ]", re.IGNORECASE)
# Đ, and Vietnamese's tone and vowel marks once they are parted from their letters.
_VIETNAMESE = re.compile("[đ\u0300-\u0303\u0306\u0309\u031b\u0323]", re.IGNORECASE)
# Most Vietnamese words have a mark, and an English list may hold a "café".
_MARKED_SHARE = 0.25


def has_thai(text: str) -> bool:
    return _THAI.search(text) is not None


def language_of(words: Sequence[Word]) -> DeckLanguage:
    others = [word.word for word in words if not has_thai(word.word + word.spoken)]
    decomposed = (unicodedata.normalize("NFD", text) for text in others)
    latin = [text for text in decomposed if _LATIN.search(text)]
    if len(latin) <= len(words) - len(others):
        return "th"
    marked = sum(_VIETNAMESE.search(text) is not None for text in latin)
    return "vi" if marked >= _MARKED_SHARE * len(latin) else "en"
