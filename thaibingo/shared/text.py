"""One spelling for what people type.

NFKC is not used: it splits sara am (ำ) in two.
"""

import re
import unicodedata

from thaibingo.shared.constants import MAX_NAME_LENGTH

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
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5"
_MAX_CODE_POINTS_IN_A_CHARACTER = 12
_MAX_STACKED_MARKS = 4


def tidy(text: str) -> str:
    """Drop what is invisible, collapse spaces and compose marks."""
    visible = "".join(filter(_is_kept, " ".join(text.split())))
    visible = _IDLE_JOINER.sub("", visible)
    visible = _SPLIT_SARA_AM.sub(rf"\1{_SARA_AM}", visible)
    visible = _TONE_AFTER_SARA_AM.sub(rf"\1{_SARA_AM}", visible)
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def clean_name(text: str) -> str | None:
    """The name as it will be shown, or None if it isn't one."""
    if len(text) > MAX_NAME_LENGTH * _MAX_CODE_POINTS_IN_A_CHARACTER:
        return None
    name = tidy(text)
    characters = _characters(name)
    if not 1 <= len(characters) <= MAX_NAME_LENGTH or _is_mark(name[0]):
        return None
    if any(sum(map(_is_mark, character)) > _MAX_STACKED_MARKS for character in characters):
        return None
    if any(len(character) > _MAX_CODE_POINTS_IN_A_CHARACTER for character in characters):
        return None
    return name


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
