"""Cuts a run of Thai letters into syllables: the cheapest way, and its close rivals."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from thaibingo.shared.reading._irregular import listed_at
from thaibingo.shared.reading._script import CLASSES, LED_BY_HO, word_set
from thaibingo.shared.reading._shapes import Unit, bare, lends_to, units_at
from thaibingo.shared.reading._syllable import Syllable

Path: TypeAlias = tuple[Unit, ...]

# A reading that costs less than this much more than the best is as likely to be right.
_MARGIN = 3
_MAX_RIVALS = 4
_VOWELS_BEFORE = "เแโใไ"
_BEGIN_A_SYLLABLE = frozenset([*CLASSES, *_VOWELS_BEFORE, "ฤ"])
# Words that build many compounds, and so settle a cut: ลูก|อม, not ลู|กอม.
_COMMON = word_set(
    "ลูก ดอก ปาก หมาก ออก บอก เรียก แยก ยาก มาก จาก ทุก ถูก นก ตก ยก บุก ผูก ฝาก หลอก นอก "
    "เลือก เปลือก พริก ฝึก ตึก ปลูก แตก แขก ตาก อีก ภาพ รูป การ งาน คน ตา มา ยา นา ดี มี หู งู "
    "ปลา สี ขา ทา หา อม หมู ความ ขอ พอ แม้ ภาย เสีย กอด กลับ แผล"
)


class _Way(NamedTuple):
    cost: int
    path: Path


# Weighing one word asks for it and its parts several times.
@lru_cache(maxsize=32)
def parse(text: str) -> tuple[Path, ...]:
    """The best first, and none if the letters spell nothing. A single syllable has no rival."""
    ways: dict[int, list[_Way]] = {0: [_Way(0, ())]}
    for start in range(len(text)):
        if start in ways:
            leaders = _closest(ways[start])
            for unit in _units(text, start):
                ways.setdefault(unit.end, []).extend(
                    _Way(cost + unit.cost + _joining(path, unit), (*path, unit))
                    for cost, path in leaders
                )
    ranked = _closest(ways.get(len(text), []))
    if ranked and len(ranked[0].path) == 1:
        return (ranked[0].path,)
    return tuple(way.path for way in ranked if way.cost < ranked[0].cost + _MARGIN)


def syllables_of(path: Path) -> list[Syllable]:
    syllables: list[Syllable] = []
    for before, unit in zip((None, *path), path, strict=False):
        first, *rest = unit.syllables
        if before and before.kind == "bare" and _borrows(syllables[-1].text, unit):
            first = replace(first, lender=syllables[-1].text)
        syllables += [first, *rest]
    return syllables


def _borrows(letter: str, unit: Unit) -> bool:
    first = unit.syllables[0]
    return unit.kind == "plain" and first.text[0] in CLASSES and lends_to(letter, first.text[0])


def _closest(ways: list[_Way]) -> list[_Way]:
    return sorted(ways, key=lambda way: way.cost)[:_MAX_RIVALS]


def _units(text: str, start: int) -> Iterator[Unit]:
    yield from listed_at(text, start)
    for unit in units_at(text, start):
        is_common = text[start : unit.end] in _COMMON
        yield unit._replace(cost=unit.cost - 3) if is_common else unit
    following = text[start + 1 : start + 2]
    if text[start] == "ห" and following in LED_BY_HO:
        return
    if text[start] in CLASSES and following in _BEGIN_A_SYLLABLE:
        yield Unit(start, start + 1, 14 if start else 10, (bare(text[start]),), "bare")


def _joining(path: Path, unit: Unit) -> int:
    """What it costs for `unit` to follow the others."""
    if not path or path[-1].kind != "bare":
        return 0
    letter = path[-1].syllables[0].text
    if unit.kind == "bare":
        return 6
    if unit.syllables[0].text[0] in _VOWELS_BEFORE or len(unit.syllables[0].initial) > 1:
        return 4
    return -2 if _borrows(letter, unit) or letter == "ส" else 0
