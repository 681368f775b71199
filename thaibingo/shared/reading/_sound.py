"""A syllable as it is heard, and a plain way to write that."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from thaibingo.shared.reading._script import INITIAL_SOUNDS, LED_BY_HO, MARKS
from thaibingo.shared.reading._spelling import written
from thaibingo.shared.reading._syllable import Length, Syllable

_IPA = re.compile("(.+?)([aiɯueɛoɔɤ]+)(ː?)(ʔ?)([^A-Z]?)([MLFHR])")
_ONSET = re.compile("(tɕʰ?|.ʰ?)(.?)")
# The usual letters for a sound, with the low one before the high one.
_LETTERS = "กจดตบปอคขชฉทถพผฟฝซสฮหงนมยรลว"
_FINALS = {"": "", "k": "ก", "t": "ด", "p": "บ", "ŋ": "ง", "n": "น", "m": "ม", "j": "ย", "w": "ว"}
_CLOSED = {"j": "ไ-", "w": "เ-า", "m": "-ำ"}
# Short, then long.
_VOWELS = {
    "a": ("-ะ", "-า"),
    "i": ("-ิ", "-ี"),
    "ɯ": ("-ึ", "-ื"),
    "u": ("-ุ", "-ู"),
    "e": ("เ-ะ", "เ-"),
    "ɛ": ("แ-ะ", "แ-"),
    "o": ("โ-ะ", "โ-"),
    "ɔ": ("เ-าะ", "-อ"),
    "ɤ": ("เ-อะ", "เ-อ"),
    "ia": ("เ-ียะ", "เ-ีย"),
    "ɯa": ("เ-ือะ", "เ-ือ"),
    "ua": ("-ัวะ", "-ัว"),
}


class Sound(NamedTuple):
    onset: str
    vowel: str
    coda: str
    # M, L, F, H or R.
    tone: str
    length: Length


@lru_cache(maxsize=8192)
def heard(ipa: str) -> Sound:
    match = _IPA.fullmatch(ipa)
    assert match, f"{ipa} is not a syllable's sound"
    onset, vowel, colon, stop, coda, tone = match.groups()
    is_long = colon or (len(vowel) > 1 and not stop)
    return Sound(onset, vowel, coda, tone, "long" if is_long else "short")


@lru_cache(maxsize=1024)
def respelled(sound: Sound) -> Syllable | None:
    """With no tone mark, if one can be done without. None if Thai has no way to write it."""
    vowel, final = _VOWELS[sound.vowel][sound.length == "long"], _FINALS[sound.coda]
    if vowel == "-ะ" and sound.coda in _CLOSED:
        vowel, final = _CLOSED[sound.coda], ""
    elif not written("ก", vowel, final, ""):
        vowel = _VOWELS[sound.vowel][1]
    for mark in ("", *MARKS):
        for leader, initial in _initials(sound.onset):
            text = written(leader + initial, vowel, final, mark) or ""
            syllable = with_length(
                Syllable(text, initial, vowel, final, mark, leader), sound.length
            )
            if text and syllable.ipa[-1] == sound.tone:
                return syllable
    return None


def with_length(syllable: Syllable, length: Length) -> Syllable:
    return syllable if syllable.length == length else replace(syllable, said_length=length)


def _initials(onset: str) -> Iterator[tuple[str, str]]:
    first, second = _ONSET.findall(onset)[0]
    cluster = {"r": "ร", "l": "ล", "w": "ว"}.get(second, "")
    for letter in _LETTERS:
        if INITIAL_SOUNDS[letter] == first:
            yield "", letter + cluster
            if letter in LED_BY_HO:
                yield "ห", letter
