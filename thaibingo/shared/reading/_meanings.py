"""What a word means, or failing that, what its parts do."""

from typing import TypedDict

from thaibingo.shared.reading._part_senses import PART_SENSES
from thaibingo.shared.reading._script import is_edge, word_set
from thaibingo.shared.reading._segment import find_words
from thaibingo.shared.reading._tables import Meanings, abbreviations, meanings
from thaibingo.shared.reading._verdict import weighed

_LONGEST_COMPOUND = 40
# Words in their own right, but at the head of another they are only its first syllable.
_WEAK_HEADS = word_set("กระ ประ กะ ตะ มะ ระ สะ ทะ ละ ชะ")
# These are mostly just syllables of a name, or of a word from Pali: มารี is not "come" and "oval".
_MERE_SYLLABLES = word_set("รา ริ รี วา วะ วี โอ โน โล อะ อา กา คา คะ ติ ชี เอ เอ็น เจ ซี พี ไอ ภู")


class Part(TypedDict):
    word: str
    meanings: Meanings


def meanings_of(word: str) -> Meanings | None:
    """A word that is repeated with ๆ, or cut short with ฯ, means much what it did."""
    if short := abbreviations().get(word):
        return short.meanings
    table, plain = meanings(), word.rstrip("ๆฯ ")
    forms = (word, plain + "ๆ", plain + " ๆ", plain) if word.endswith("ๆ") else (word, plain)
    return next((table[form] for form in forms if form in table), None)


def parts_of(word: str) -> list[Part]:
    """Empty, unless the word is made wholly of others that have meanings, and sounds like them."""
    plain = word.rstrip("ๆฯ ")
    if len(plain) > _LONGEST_COMPOUND or not plain or not is_edge(plain, 0):
        return []
    parts = [part for run in plain.split() for part in _leaves(run)]
    if len(parts) < 2 or not all(part in meanings() for part in parts):
        return []
    return [{"word": part, "meanings": PART_SENSES.get(part, meanings()[part])} for part in parts]


def _leaves(word: str) -> list[str]:
    if word in meanings():
        return [word]
    parts = [found.text for found in find_words(word, as_parts=True)]
    if len(parts) < 2 or parts[0] in _WEAK_HEADS or not _MERE_SYLLABLES.isdisjoint(parts):
        return [word]
    if not _is_heard_in(word, parts):
        return [word]
    return [leaf for part in parts for leaf in _leaves(part)]


def _is_heard_in(word: str, parts: list[str]) -> bool:
    """สมอง is not สม and อง. A linking syllable may come between real parts."""
    whole = weighed(word)
    if whole is None:
        return False
    heard = iter((syllable.sounds, syllable.tone) for syllable in whole.syllables)
    reads = filter(None, map(weighed, parts))
    return all((each.sounds, each.tone) in heard for read in reads for each in read.syllables)
