"""Telling a list's numbers and bullets from words that are, or begin with, numbers."""

import re
from collections.abc import Sequence
from itertools import pairwise

from thaibingo.words.rows import Row

# A hyphen needs its space: without one it is the placeholder in a vowel, such as -า.
MARKER = re.compile(
    r"(?:\(?\d{1,4}(?:\.\)|\)|[./](?!\d))|#\d{1,4} |[•●○◦▪■·‣\uf0b7\uf0a7]|"
    r"[-–*+] (?:\[[ xX]\])?|[a-z][.)] |[=→] )\s*(?=\S)"
)
_NUMBER = re.compile(r"[(#]?(\d{1,6})[.)]{0,2}")
_BULLET = re.compile(r"[-–*•●○◦▪■·‣\uf0b7\uf0a7]")
_BARE_NUMBER_FIRST = re.compile(r"(\d{1,4})(?: ?[-–:] | )(.+)")


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def is_numbered(row: Row) -> bool:
    is_counter = is_number(row.first) and (len(row.cells) > 1 or not row.first.isdigit())
    return is_counter or row.had_marker or MARKER.match(row.first) is not None


def is_numbering(column: Sequence[str]) -> bool:
    if all(_BULLET.fullmatch(cell) for cell in column):
        return True
    numbers = [int(match[1]) for cell in column if (match := _NUMBER.fullmatch(cell))]
    return len(numbers) == len(column) and _counts_up(numbers)


def without_numbering(words: Sequence[str]) -> list[str]:
    """A number with no dot is numbering only if the list counts up, unlike "1 บาท", "2 บาท"."""
    matches = [match for word in words if (match := _BARE_NUMBER_FIRST.fullmatch(word))]
    rests = [match[2] for match in matches]
    is_varied = len(matches) == len(words) and len(set(rests)) * 2 > len(words) > 1
    if is_varied and _counts_up([int(match[1]) for match in matches]):
        return rests
    return [without_marker(word) for word in words]


def without_marker(text: str) -> str:
    marker = MARKER.match(text)
    return text[marker.end() :] if marker else text


def _counts_up(numbers: Sequence[int]) -> bool:
    """Half of the steps are enough: people delete rows, and start again at 1."""
    steps = [after - before for before, after in pairwise(numbers)]
    return steps.count(1) * 2 >= len(steps)
