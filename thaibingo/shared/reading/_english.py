"""One-syllable words from English that are said with a high tone, which they don't write."""

import re

from thaibingo.shared.reading._script import CLASSES, FINAL_SOUNDS

_LOW = "[คชซทนพฟมยรลวฮ][รล]?"
# No Thai, Pali or Sanskrit word is spelled in these ways. The groups are the letters before the
# tone mark's place, the vowel after it, and the final.
_SHAPES = [
    re.compile(shape)
    for shape in (
        f"([เแ]{_LOW})()([คซตปฟส])(?:[กคชซตทส]\u0e4c)?",  # เซฟ, แฟลต, แมตช์
        f"({_LOW})(อ)([คซตทปฟส])(?:[ตท]\u0e4c)?",  # ซอส, ซอฟต์
        f"(โ?{_LOW}[\u0e35\u0e39]?)(า?)([ฟซ]|ส(?=[กคต]\u0e4c))(?:.\u0e4c)?",  # มูฟ, โพสต์
        f"({_LOW})(า)ร\u0e4c([กคจชดตทป])",  # ชาร์จ
        f"(เ{_LOW}\u0e34)()ร\u0e4c([กค])",  # เวิร์ก
        f"(ไ(?:{_LOW}|[กบปอ]))()()[กซตทปฟส]\u0e4c",  # ไซต์, ไอซ์
        f"(เ(?:{_LOW}|อ))(า)()[ตทส]\u0e4c",  # เมาส์
    )
]
_USUAL_FINALS = {"k": "ก", "t": "ด", "p": "บ"}


def english_respelling(word: str) -> str | None:
    """The word with its tone written: เซ้บ for เซฟ."""
    for shape in _SHAPES:
        if match := shape.fullmatch(word):
            head, vowel, final = match.groups()
            mark = "\u0e49" if CLASSES[head.lstrip("เแโไ")[0]] == "low" else "\u0e4a"
            return head + mark + vowel + (final and _USUAL_FINALS[FINAL_SOUNDS[final]])
    return None
