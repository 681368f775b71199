"""What each letter does in a syllable, and the tone rules."""

import re
from importlib.resources import files
from typing import Literal, TypeAlias

Tone: TypeAlias = Literal["mid", "low", "falling", "high", "rising"]
ConsonantClass: TypeAlias = Literal["mid", "high", "low"]
Rule: TypeAlias = Literal["mark", "live", "dead", "deadShort", "deadLong"]


def read_rows(name: str) -> list[dict[str, str]]:
    table = (files("thaibingo.shared") / "data" / name).read_text(encoding="utf-8")
    header, *rows = (line.split("\t") for line in table.splitlines())
    return [dict(zip(header, row, strict=False)) for row in rows]


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _by_letter(groups: dict[str, str]) -> dict[str, str]:
    return {letter: sound for sound, letters in groups.items() for letter in letters}


_LETTERS = read_rows("thai-letters.tsv")
_CLASS_NAMES: dict[str, ConsonantClass] = {"mid": "mid", "high": "high", "low": "low"}
_CONSONANTS = [row for row in _LETTERS if row["kind"] == "consonant"]
_VOWELS = [row for row in _LETTERS if row["kind"] == "vowel"]

CLASSES = {row["glyph"]: _CLASS_NAMES[row["class"]] for row in _CONSONANTS}
INITIAL_SOUNDS = {row["glyph"]: row["ipa"] for row in _CONSONANTS}
VOWEL_SOUNDS = {row["glyph"]: row["ipa"] for row in _VOWELS}
LONG_VOWELS = frozenset(row["glyph"] for row in _VOWELS if row["class"] == "long")
# What a letter is called aloud, as text and as sounds.
NAMES = {row["glyph"]: (row["spoken"], row["name_ipa"]) for row in _LETTERS}
SPOKEN_NAMES = {row["name"]: row["spoken"] for row in _CONSONANTS}

FINAL_SOUNDS = _by_letter(
    {
        "k": "กขคฆ",
        "t": "จชซฎฏฐฑฒดตถทธศษส",
        "p": "บปพฟภ",
        "ŋ": "ง",
        "n": "ญณนรลฬ",
        "m": "ม",
        "j": "ย",
        "w": "ว",
    }
)
# The finals of native words. The others come with words from Pali, Sanskrit, Khmer and English.
NATIVE_FINALS = frozenset("กดบงนมยว")
# The vowels that ย and ว can follow.
GLIDES_AFTER = {
    "ย": word_set("-ะ -า -ุ -ู โ- เ-าะ -อ เ-อ เ-ือ -ัว"),
    "ว": word_set("-า -ิ เ-ะ เ- แ-ะ แ- เ-ีย"),
}
# These end in a consonant's sound, so they are live and take no final.
CLOSED_VOWELS = frozenset(["-ำ", "ใ-", "ไ-", "เ-า"])
# Low consonants with no high twin: a leader lends them its class.
SONORANTS = frozenset("งญณนมยรลวฬ")
LED_BY_HO = frozenset("งญนมยรลว")
CLUSTERS = word_set("กร กล กว ขร ขล ขว คร คล คว ตร ปร ปล ผล พร พล")
ENGLISH_CLUSTERS = word_set("บร บล ดร ทร ฟร ฟล")
MARKS = ("-่", "-้", "-๊", "-๋")

# The letters of words, for a character class.
WORD_LETTERS = "ก-ฮะ-\u0e39เ-ๅ\u0e47-\u0e4c"
# After a vowel that is written first, or before a mark, a following vowel or a silent letter.
_WITHIN_A_SYLLABLE = re.compile(
    "(?<=[เ-ไ\u0e31])[ก-ฮ]|[ะ-\u0e3aๅ\u0e47-\u0e4e]|(?<=[^.ฯ])[ก-ฮ][\u0e34\u0e38]?\u0e4c"
)

_MARKED: dict[str, Tone] = dict(zip(MARKS, ("low", "falling", "high", "rising"), strict=True))
_MARKED_LOW: dict[str, Tone] = {**_MARKED, "-่": "falling", "-้": "high"}


def tone_rule(group: ConsonantClass, mark: str, live: bool, long: bool) -> tuple[Tone, Rule]:
    if mark:
        return (_MARKED_LOW if group == "low" else _MARKED)[mark], "mark"
    if live:
        return ("rising" if group == "high" else "mid"), "live"
    if group != "low":
        return "low", "dead"
    return ("falling", "deadLong") if long else ("high", "deadShort")


def is_edge(text: str, at: int) -> bool:
    """Whether one syllable could end here, and another begin."""
    return not _WITHIN_A_SYLLABLE.match(text, at)
