"""Every way that the letters at one place in a word can make a syllable.

Each way has a cost, which is higher the rarer it is. A plain syllable costs 10.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from thaibingo.shared.reading._script import (
    CLASSES,
    CLUSTERS,
    ENGLISH_CLUSTERS,
    FINAL_SOUNDS,
    GLIDES_AFTER,
    LED_BY_HO,
    NATIVE_FINALS,
    SONORANTS,
    word_set,
)
from thaibingo.shared.reading._syllable import Length, Syllable


class Unit(NamedTuple):
    """Letters that are read together, from `start` up to `end`."""

    start: int
    end: int
    cost: int
    syllables: tuple[Syllable, ...]
    # A bare unit is a lone consonant, said with a short a. A listed one is an irregular word.
    kind: Literal["plain", "bare", "listed"] = "plain"
    # Where a line may break within it, counted from its start.
    cuts: tuple[int, ...] = ()


class _Onset(NamedTuple):
    end: int
    cost: int
    initial: str
    leader: str = ""
    # A consonant that is said first, though the vowel is written before it: ส in เสมอ.
    inside: str = ""


class _Rhyme(NamedTuple):
    pattern: re.Pattern[str]
    # The letter that it begins with, after any tone mark. Empty if that may be any.
    first: str
    vowel: str
    final: Literal["never", "may", "must"]
    cost: int


def _rhyme(
    pattern: str, vowel: str, final: Literal["never", "may", "must"], cost: int = 0
) -> _Rhyme:
    """In a pattern, ^ is where a tone mark may stand, and - only carries a vowel mark."""
    marked = pattern.replace("-", "").replace("^", "([\u0e48-\u0e4b]?)")
    first = pattern.lstrip("-^")[:1].strip("(")
    compiled = re.compile(marked if "^" in pattern else marked + "()")
    return _Rhyme(compiled, first, vowel, final, cost)


# By the vowel that is written before the consonant.
_RHYMES = {
    "": (
        _rhyme("^ะ", "-ะ", "never"),
        _rhyme("-ั^", "-ะ", "must"),
        _rhyme("-ั^วะ", "-ัวะ", "never"),
        _rhyme("-ั^ว", "-ัว", "never"),
        _rhyme("^ว", "-ัว", "must", 1),
        _rhyme("^า", "-า", "may"),
        _rhyme("-ิ^", "-ิ", "may"),
        _rhyme("-ี^", "-ี", "may"),
        _rhyme("-ึ^", "-ึ", "may"),
        _rhyme("-ื^อ", "-ื", "never"),
        _rhyme("-ื^", "-ื", "must"),
        _rhyme("-ุ^", "-ุ", "may"),
        _rhyme("-ู^", "-ู", "may"),
        _rhyme("^ำ", "-ำ", "never"),
        _rhyme("^อ", "-อ", "may"),
        _rhyme("-็อ", "เ-าะ", "must"),
        _rhyme("^", "โ-ะ", "must", 5),
        _rhyme("รร", "-ะ", "must", -3),
        _rhyme("ร(?=ร)", "-ะ", "must", -2),
        _rhyme("(?=ร)", "-อ", "must", 5),
        _rhyme("(?<=[คพมน])ฤ", "ฤ", "may"),
    ),
    "เ": (
        _rhyme("^ะ", "เ-ะ", "never"),
        _rhyme("-็", "เ-ะ", "must"),
        _rhyme("^", "เ-", "may", 1),
        _rhyme("^าะ", "เ-าะ", "never"),
        _rhyme("^า", "เ-า", "never"),
        _rhyme("^อะ", "เ-อะ", "never"),
        _rhyme("^อ", "เ-อ", "never"),
        _rhyme("^อ(?=[มญ])", "เ-อ", "must", 6),
        _rhyme("-ิ^(?!ย)", "เ-อ", "must"),
        _rhyme("^(?=ย)", "เ-อ", "must"),
        _rhyme("-ี^ยะ", "เ-ียะ", "never"),
        _rhyme("-ี^ย", "เ-ีย", "may"),
        _rhyme("-ื^อะ", "เ-ือะ", "never"),
        _rhyme("-ื^อ", "เ-ือ", "may"),
    ),
    "แ": (_rhyme("^ะ", "แ-ะ", "never"), _rhyme("-็", "แ-ะ", "must"), _rhyme("^", "แ-", "may")),
    "โ": (_rhyme("^ะ", "โ-ะ", "never"), _rhyme("^", "โ-", "may")),
    "ใ": (_rhyme("^", "ใ-", "never"),),
    "ไ": (_rhyme("^", "ไ-", "never"), _rhyme("ย", "ไ-", "never", 3)),
}
_TONE_MARKS = "\u0e48\u0e49\u0e4a\u0e4b"
_RUE = re.compile("[ฤฦ]ๅ?")
_SILENCED = re.compile("(?:[ทตด]ร|[ก-ฮ][\u0e34\u0e38]?)\u0e4c")
# Alone, the first of these letters would be the final: มนุษย์, but ลักษณ์.
_SILENCED_AFTER_FINAL = re.compile("(?:ษ[ณมย]|[ทจ]น|ร\u0e34ย)\u0e4c")
_SILENCED_BEFORE_FINAL = re.compile("[รลหนว]\u0e4c")
# What a final costs with a silent letter after it: บัตร, สมบัติ, ยุทธ, สมุทร, จักร, สมัคร.
_SILENT_SECOND = {"ตร": 0, "ติ": 0, "ทธ": 1, "ทร": 6, "กร": 25, "คร": 25}
_BEFORE_SILENT = {"ติ": ("-ะ",), "ทร": ("-ะ", "-ุ")}
_NEEDS_A_CONSONANT = re.compile("[ะ-\u0e3aๅ\u0e47-\u0e4e]")
# The ว of a cluster never stands before these, so กวน has the vowel -ัว.
_ROUNDED = word_set("-ุ -ู โ-ะ โ- -ัว -ัวะ -อ")
_SAID_LONG = word_set("ได้ ไม้ ใต้ น้ำ เก้า เจ้า เช้า เท้า เปล่า เกล้า เค้ก ไหว้ ไห้")
_SAID_SHORT = word_set("ท่าน เงิน เพิ่ง")
_STILL_LONG = word_set("ก่อน อ่อน ซ่อน ผ่อน")


def units_at(text: str, start: int) -> Iterator[Unit]:
    if rue := _RUE.match(text, start):
        initial = "ร" if text[start] == "ฤ" else "ล"
        yield Unit(start, rue.end(), 10, (Syllable(rue[0], initial, rue[0]),))
        return
    before = text[start] if text[start] in _RHYMES else ""
    for onset in _onsets(text, start + len(before), bool(before)):
        following = text[onset.end : onset.end + 2].lstrip(_TONE_MARKS)[:1]
        for rhyme in _rhymes_between(before, following):
            if onset.initial[1:] == "ว" and rhyme.vowel in _ROUNDED:
                continue
            if match := rhyme.pattern.match(text, onset.end):
                for end, cost, final in _endings(text, match.end(), rhyme):
                    if not _NEEDS_A_CONSONANT.match(text, end):
                        mark = match[1] and f"-{match[1]}"
                        syllables = _syllables(text[start:end], onset, rhyme.vowel, final, mark)
                        cost += 10 + onset.cost + rhyme.cost + _oddness(syllables[-1])
                        yield Unit(start, end, cost + _splitting(syllables), syllables)


def bare(letter: str) -> Syllable:
    return Syllable(letter, letter, "-ะ")


def lends_to(letter: str, initial: str) -> bool:
    return CLASSES[letter] != "low" and initial in SONORANTS


def read_syllable(text: str) -> Syllable | None:
    """`text` as one syllable, by the rules alone, even if it also spells another word."""
    units = units_at(text, 0) if text else ()
    whole = [unit for unit in units if unit.end == len(text) and len(unit.syllables) == 1]
    return min(whole, key=lambda unit: unit.cost).syllables[0] if whole else None


@lru_cache(maxsize=1024)
def _rhymes_between(before: str, following: str) -> list[_Rhyme]:
    """The few that are worth trying, by the letters on either side of the onset."""
    return [rhyme for rhyme in _RHYMES[before] if rhyme.first in ("", following)]


def _onsets(text: str, at: int, after_vowel: bool) -> Iterator[_Onset]:
    first, second, pair = text[at : at + 1], text[at + 1 : at + 2], text[at : at + 2]
    if first not in CLASSES:
        return
    yield _Onset(at + 1, 0, first)
    if first == "ห" and second in LED_BY_HO:
        yield _Onset(at + 2, 1, second, leader="ห")
    elif pair in CLUSTERS:
        yield _Onset(at + 2, 1, pair)
    elif pair in ENGLISH_CLUSTERS:
        yield _Onset(at + 2, 8, pair)
    elif after_vowel and second in CLASSES and second != "อ":
        # Nearly all are led by a high consonant: เสมอ, แถลง, เฉพาะ.
        is_usual = CLASSES[first] == "high" or pair in ("จร", "ตล", "กษ", "มล", "ชล")
        cost = 7 if is_usual and text[at - 1] != "โ" else 18
        yield _Onset(at + 2, cost, second, inside=first)


def _endings(text: str, at: int, rhyme: _Rhyme) -> Iterator[tuple[int, int, str]]:
    """Where the syllable may end, at what cost, and with which final."""
    if rhyme.final != "must":
        yield from _with_silent_letters(text, at, 0, "")
    if rhyme.final == "never":
        return
    if silenced := _SILENCED_BEFORE_FINAL.match(text, at):
        at = silenced.end()
    final = text[at : at + 1]
    if final not in FINAL_SOUNDS or (final == "ร" and rhyme.vowel == "โ-ะ"):
        return
    if final in GLIDES_AFTER and rhyme.vowel not in GLIDES_AFTER[final]:
        return
    cost = 0 if final in NATIVE_FINALS else 3
    yield from _with_silent_letters(text, at + 1, cost, final)
    pair = text[at : at + 2]
    # After other vowels these are syllables: คติ, อาทร.
    if pair in _SILENT_SECOND and rhyme.vowel in _BEFORE_SILENT.get(pair, (rhyme.vowel,)):
        yield at + 2, cost + _SILENT_SECOND[pair], final


def _with_silent_letters(
    text: str, at: int, cost: int, final: str
) -> Iterator[tuple[int, int, str]]:
    if silenced := _SILENCED.match(text, at) or (final and _SILENCED_AFTER_FINAL.match(text, at)):
        yield silenced.end(), cost + (0 if final else 4), final
    else:
        yield at, cost, final


def _syllables(text: str, onset: _Onset, vowel: str, final: str, mark: str) -> tuple[Syllable, ...]:
    inside = onset.inside
    if inside:
        text = text[0] + text[2:]
    lender = inside if inside and lends_to(inside, onset.initial) else ""
    length = _said_length(text, vowel, final, mark)
    syllable = Syllable(
        text, onset.initial, vowel, final, mark, onset.leader, lender, said_length=length
    )
    return (bare(inside), syllable) if inside else (syllable,)


def _said_length(text: str, vowel: str, final: str, mark: str) -> Length | None:
    if text in _SAID_LONG:
        return "long"
    # A tone mark takes the place of -็, so these vowels look long and are mostly short.
    hides_short = (
        vowel == "เ-"
        or (vowel in ("แ-", "-อ") and mark == "-่")
        or (vowel == "-อ" and final in ("ง", "ย") and CLASSES[text[0]] != "low")
    )
    if text in _SAID_SHORT or (final and mark and hides_short and text not in _STILL_LONG):
        return "short"
    return None


def _oddness(syllable: Syllable) -> int:
    """What is added for a syllable that Thai can write, but hardly does."""
    cost = 0
    # หวง has the vowel -ัว.
    if syllable.leader and syllable.initial == "ว" and syllable.vowel == "โ-ะ" and syllable.final:
        cost += 20
    # เหง and แมว end in their last letter. These don't.
    if syllable.text in ("แหม", "แคว", "เขว") and syllable.final:
        cost += 2
    if syllable.mark and syllable.final and syllable.final not in NATIVE_FINALS:
        cost += 12
    if syllable.final in ("ร", "ล") and syllable.vowel in ("แ-", "โ-", "เ-"):
        cost += 2
    if syllable.vowel == "-อ" and not syllable.final and not syllable.mark:
        cost += 2
    return cost


def _splitting(syllables: tuple[Syllable, ...]) -> int:
    """เสนา and เถระ are two plain syllables, not one vowel around two consonants as in เขม่า."""
    last = syllables[-1]
    is_open = last.vowel in ("เ-า", "เ-ะ") and not last.final + last.mark
    return 8 if len(syllables) > 1 and is_open else 0
