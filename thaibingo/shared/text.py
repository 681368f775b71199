"""One spelling for what people type.

NFKC is not used: it splits sara am (ำ) in two.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from thaibingo.shared.constants import MAX_CHAT_LENGTH, MAX_NAME_LENGTH

MAX_WORD_LENGTH = 40
MAX_GLOSS_LENGTH = 80

_SARA_AM = "\u0e33"
# Nikhahit + sara aa, with the tone mark between them or typed too late.
_SPLIT_SARA_AM = re.compile("\u0e4d([\u0e48-\u0e4b]?)\u0e32")
_TONE_AFTER_SARA_AM = re.compile("\u0e33([\u0e48-\u0e4b])")
# Joiners shape emoji, Persian and Indic words; beside Latin or Thai they only hide.
_JOINERS = "\u200c\u200d"
_IDLE_JOINER = re.compile(
    f"(?<![^\\x00-\u024f\u0e00-\u0e7f\u1e00-\u1eff])[{_JOINERS}]+|[{_JOINERS}]+(?=\\s|$)"
)
# Letters and symbols by category, yet they draw nothing.
_FILLERS = (
    "\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5\ufffc\U00013441\U00013442\U00016fe4\U0001d159"
)
# These choose a form of the character before them, or are reserved to stay invisible.
_SELECTORS = "\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff"
_IDLE_SELECTOR = re.compile(
    f"(?<![^ A-Za-z\u00c0-\u036f\u0e00-\u0e7f\u1e00-\u1eff])[{_SELECTORS}]+"
)
_UNSEEN = re.compile(f"[{_SELECTORS}{_JOINERS}]")
_MAX_CODE_POINTS_IN_A_CHARACTER = 12
_MAX_STACKED_MARKS = 4

_VOWEL_MARKS = "\u0e31\u0e34-\u0e3a\u0e47"
_TONES = "\u0e48-\u0e4b"
_THAI_MARKS = f"{_VOWEL_MARKS}\u0e48-\u0e4e"
# Older Thai fonts keep shifted marks and tailless letters at U+F700, and PDFs copy them as such.
_LOOK_ALIKES = str.maketrans(
    "".join(map(chr, range(0xF700, 0xF71B))) + "Ð",
    "ฐ\u0e34\u0e35\u0e36\u0e37"
    + "\u0e48\u0e49\u0e4a\u0e4b\u0e4c" * 2
    + "ญ\u0e31\u0e4d\u0e47\u0e48\u0e49\u0e4a\u0e4b\u0e4c\u0e38\u0e39\u0e3a"
    + "Đ",
)
# Each of these looks right on a screen, or nearly, and is never a correct spelling.
_MISTYPINGS = [
    (re.compile(wrong), right)
    for wrong, right in (
        ("เเ", "แ"),
        ("(?<=[ฤฦ])า", "ๅ"),
        (f"(?<=[ก-รลว-ฮ{_TONES}\u0e4d])ๅ", "า"),
        (f"(?<=[ก-ฮ{_VOWEL_MARKS}]) (?=[{_THAI_MARKS}{_SARA_AM}])", ""),
        (f"(?<=[ก-ฮ])([าะ])([{_TONES}])", r"\2\1"),
        (f"\u0e4d([{_TONES}]?){_SARA_AM}า?|{_SARA_AM}า", rf"\1{_SARA_AM}"),
        (f"([{_TONES}\u0e4c]+)([{_VOWEL_MARKS}]+)", r"\2\1"),
        (f"([{_THAI_MARKS}{_SARA_AM}าะ\u0300-\u036f])\\1+", r"\1"),
    )
]
_CLASHING_MARKS = re.compile(f"[{_TONES}]{{2}}|[\u0e31\u0e34-\u0e39]{{2}}")
_MAX_MENDING_PASSES = 8

_NAME_LOOK_ALIKES = str.maketrans(
    "\u2018\u2019\u02bc`\u00b4\u2010\u2011\u2012\u2013\u2014\u2015ðๅ", "'" * 5 + "-" * 6 + "đา"
)
_LATE_THAI_TONE = re.compile(f"([าะ])([{_TONES}]+)")
# Vietnamese puts the tone mark on either vowel: Thúy, Thuý.
_TONE_THEN_VOWELS = re.compile("([\u0300\u0301\u0303\u0309\u0323]+)([aeiouy\u0302\u0306\u031b]+)")
_MARKS = re.compile(f" ?([{_THAI_MARKS}\u0300-\u036f]+)")


def tidy(text: str) -> str:
    """Drop what is invisible, collapse spaces and compose marks."""
    visible = "".join(filter(_is_kept, " ".join(text.split())))
    visible = _IDLE_JOINER.sub("", _IDLE_SELECTOR.sub("", visible))
    visible = _SPLIT_SARA_AM.sub(rf"\1{_SARA_AM}", visible)
    visible = _TONE_AFTER_SARA_AM.sub(rf"\1{_SARA_AM}", visible)
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def tidy_word(text: str) -> str:
    """`tidy`, and mend slips of the keyboard. Not for names, which their owners spell."""
    word = tidy(text.translate(_LOOK_ALIKES))
    # One mend can uncover another.
    for _ in range(_MAX_MENDING_PASSES):
        mended = unicodedata.normalize("NFD", word)
        for wrong, right in _MISTYPINGS:
            mended = wrong.sub(right, mended)
        mended = tidy(mended)
        if mended == word:
            break
        word = mended
    return word


def clean_name(text: str) -> str | None:
    """The name as it will be shown, or None if it isn't one."""
    return _clean(text, tidy, MAX_NAME_LENGTH)


# Each join compares its name with those of a whole room.
@lru_cache(maxsize=4096)
def appearance(name: str) -> str:
    """Equal for two names that a reader would take for the same, however they were typed.

    The page's `nameKey` is the same rule, and both pass tests/support/same-names.json.
    """
    seen = tidy(_UNSEEN.sub("", name)).translate(_LOOK_ALIKES).translate(_NAME_LOOK_ALIKES)
    key = unicodedata.normalize("NFKD", seen).upper().lower().replace("เเ", "แ")
    key = _TONE_THEN_VOWELS.sub(r"\2\1", _LATE_THAI_TONE.sub(r"\2\1", key))
    # Marks on one letter look the same in any order, and typed twice.
    key = _MARKS.sub(lambda marks: "".join(sorted(set(marks[1]))), key)
    return unicodedata.normalize("NFC", key)


def clean_message(text: str) -> str | None:
    return _clean(text, tidy, MAX_CHAT_LENGTH)


def clean_line(text: str, max_length: int) -> str | None:
    """A title or a prize, which may be empty."""
    return _clean(text, tidy, max_length) if tidy(text) else ""


def clean_word(text: str) -> str | None:
    """The word as it will stand on a board, or None if it isn't one."""
    word = _clean(text, tidy_word, MAX_WORD_LENGTH)
    return None if word is None or _CLASHING_MARKS.search(word) else word


def clean_gloss(text: str) -> str | None:
    """A word's meaning or spoken form, or None if it is empty or can't be shown."""
    return _clean(text, tidy_word, MAX_GLOSS_LENGTH)


def visible_length(text: str) -> int:
    return len(_characters(text))


def shorten(text: str, length: int) -> str:
    """Never parts a mark from its letter."""
    characters = [each[:_MAX_CODE_POINTS_IN_A_CHARACTER] for each in _characters(text)]
    return "".join(characters[:length]) + ("…" if len(characters) > length else "")


def _clean(text: str, spell: Callable[[str], str], max_length: int) -> str | None:
    if len(text) > max_length * _MAX_CODE_POINTS_IN_A_CHARACTER:
        return None
    spelled = spell(text)
    characters = _characters(spelled)
    if not 1 <= len(characters) <= max_length or _is_mark(spelled[0]):
        return None
    if any(sum(map(_is_mark, character)) > _MAX_STACKED_MARKS for character in characters):
        return None
    if any(len(character) > _MAX_CODE_POINTS_IN_A_CHARACTER for character in characters):
        return None
    return spelled


def _is_kept(char: str) -> bool:
    if char in _JOINERS:
        return True
    return char not in _FILLERS and unicodedata.category(char) not in ("Cc", "Cf", "Cs")


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")


def _characters(text: str) -> list[str]:
    """Split into what a reader sees as characters: each base with its marks and joined emoji."""
    characters: list[str] = []
    for char in text:
        if characters and _extends(characters[-1], char):
            characters[-1] += char
        else:
            characters.append(char)
    return characters


def _extends(character: str, char: str) -> bool:
    is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    ends_flag = len(character) == 1 and all(
        "\U0001f1e6" <= half <= "\U0001f1ff" for half in (character, char)
    )
    is_joined = char in _JOINERS or character.endswith("\u200d")
    return _is_mark(char) or char == _SARA_AM or is_skin_tone or ends_flag or is_joined
