"""Room codes, as people really type and paste them."""

import re
import unicodedata

from thaibingo.shared.constants import CODE_ALPHABET, MAX_CODE_LENGTH, MIN_CODE_LENGTH

# What new codes are made of. Telex and VNI change only a vowel, W and D, so with none of those a
# code comes through a Vietnamese keyboard as typed. Older codes have all of CODE_ALPHABET.
_ISSUED = "".join(char for char in CODE_ALPHABET if char not in "AEUYWD")

_LINK = re.compile(r"/r/([A-Za-z0-9]+)")
_KEYS = "23456789QWERTYUPASDFGHJKLZXCVBNM"
# What those keys give on the Thai Kedmanee layout, without and with Shift.
_THAI = "/-ภถุึคตๆไำพะัียฟหกดเ้่าสผปแอิืท"
_THAI_SHIFTED = '๑๒๓๔ู฿๕๖๐"ฎฑธํ๊ญฤฆฏโฌ็๋ษศ()ฉฮฺ์?'
_THAI_KEYS = dict(zip(_THAI + _THAI_SHIFTED, _KEYS * 2, strict=True))
_THAI_DIGITS = dict(zip("๒๓๔๕๖๗๘๙", "23456789", strict=True))
_THAI_LETTER_KEYS = {char: key for char, key in _THAI_KEYS.items() if not char.isascii()}
# Vietnamese Telex turns pairs of keys into one letter, and some keys into tone marks.
_TELEX_KEYS = {"Â": "AA", "Ê": "EE", "Ă": "AW", "Đ": "DD", "Ư": "W"}
_TELEX_TONES = str.maketrans("\u0301\u0300\u0309\u0303\u0323", "SFRXJ")


def readings(typed: str) -> list[str]:
    """The codes that this text may stand for, likeliest first.

    There can be several: on a Thai layout "-" is the 3 key, and elsewhere it is a separator.
    """
    if link := _LINK.search(typed):
        typed = link[1]
    candidates = [
        _retype(typed, _THAI_DIGITS),
        _retype(typed, _THAI_KEYS),
        _retype(typed, _THAI_LETTER_KEYS),
        _retype(typed, _THAI_KEYS | _THAI_DIGITS),
        _retype(_without_telex_tones(typed), _TELEX_KEYS),
    ]
    return [code for code in dict.fromkeys(candidates) if is_code(code)]


def is_code(text: str) -> bool:
    return MIN_CODE_LENGTH <= len(text) <= MAX_CODE_LENGTH and set(text) <= set(CODE_ALPHABET)


def new_code(digest: bytes, length: int) -> str:
    number, base = int.from_bytes(digest), len(_ISSUED)
    return "".join(_ISSUED[number // base**place % base] for place in range(length))


def _retype(typed: str, keys: dict[str, str]) -> str:
    text = unicodedata.normalize("NFKC", "".join(keys.get(char, char) for char in typed)).upper()
    return "".join(char for char in text if unicodedata.category(char)[0] in "LMN")


def _without_telex_tones(typed: str) -> str:
    def keys_for(letter: str) -> str:
        parts = unicodedata.normalize("NFD", letter)
        tones = "".join(part for part in parts if ord(part) in _TELEX_TONES)
        plain = "".join(part for part in parts if ord(part) not in _TELEX_TONES)
        return unicodedata.normalize("NFC", plain) + tones.translate(_TELEX_TONES)

    return "".join(map(keys_for, unicodedata.normalize("NFC", typed).upper()))
