"""Abbreviations that their table doesn't settle: ranges of weekdays, and those typed in haste."""

import re
from functools import cache

from thaibingo.shared.reading._dictionary import entry
from thaibingo.shared.reading._script import WORD_LETTERS, word_set
from thaibingo.shared.reading._tables import Abbreviation, abbreviations, meanings

_DAYS = {
    "จ": "วันจันทร์",
    "อา": "วันอาทิตย์",
    "อ": "วันอังคาร",
    "พฤ": "วันพฤหัสบดี",
    "พ": "วันพุธ",
    "ศ": "วันศุกร์",
    "ส": "วันเสาร์",
}
_DAY = f"(?:{'|'.join(_DAYS)})"
# จ.-ศ. and ส-อา, but not the middle of ก.พ.-ส.ค. Its groups are a day, the dash and a day.
DAY_RANGE = re.compile(
    rf"(?<!\.)({_DAY}\.|(?<![{WORD_LETTERS}]){_DAY})"
    r"( ?[-–] ?)"
    rf"({_DAY}(?:\.(?![ก-ฮ]\.)|(?![{WORD_LETTERS}.])))"
)
# After a number these are units, though some also spell a word.
_UNITS = word_set("บ ม กก กม ชม ซม มม มล")


def weekday(short: str) -> Abbreviation:
    day = _DAYS[short.rstrip(".")]
    return Abbreviation(day, day, meanings()[day])


def mistyped_abbreviation(run: str, *, after_number: bool) -> Abbreviation | None:
    """One that lacks some or all of its full stops: ธค. and มค, for ธ.ค. and ม.ค."""
    letters = run.replace(".", "")
    if run in abbreviations() or letters not in _without_stops():
        return None
    found = entry(letters)
    is_letter_or_word = len(letters) == 1 or letters in meanings() or (found and found.sounds)
    is_unit = after_number and letters in _UNITS
    return _without_stops()[letters] if is_unit or not is_letter_or_word else None


@cache
def _without_stops() -> dict[str, Abbreviation]:
    return {short.replace(".", ""): meant for short, meant in abbreviations().items()}
