"""Syllables that a generated lesson must never show or say to children."""

from functools import cache

from thaibingo.shared.reading._shapes import read_syllable
from thaibingo.shared.reading._syllable import Syllable
from thaibingo.shared.reading._words import read

# Sexual words, swearing and slurs, with the spellings that stand in for them online.
_COARSE = (
    "หี หี๋ ฮี๋ หำ หรรม ควย กวย ฆวย เย็ด เย้ด เยด แตด หมอย เงี่ยน เสี้ยน จิ๋ม จู๋ เจี๊ยว ตูด ดาก "
    "ขี้ เยี่ยว ตด เหี้ย เชี่ย ห่า แม่ง มึง เสือก ร่าน ถ่อย ซั่ม อึ๊บ ตุ๊ด เจ๊ก ไอ้ เหย็ด เชี้ย "
    "เด้า ตุ๋ย โป๊ เซ็ก หื่น"
)
# These sound like everyday words (สัตว์, ซี่), so only the spellings are refused.
_BY_SPELLING_ALONE = frozenset(["สัส", "สาส", "ฟัค", "สี้", "หรี่"])
# A tone mark doesn't disguise these.
_UNDER_ANY_MARK = frozenset(["หี", "ควย", "หำ", "หมอย", "แตด", "เยด"])


def is_obscene(syllable: Syllable | str) -> bool:
    """By spelling and by sound, so that ฆวย goes with ควย."""
    found = _syllables(syllable) if isinstance(syllable, str) else (syllable,)
    return any(_is_spelled_so(each) or _sound(each) in _sounds() for each in found)


def _is_spelled_so(syllable: Syllable) -> bool:
    unmarked = syllable.text.replace(syllable.mark[1:], "")
    return syllable.text in _BY_SPELLING_ALONE or unmarked in _UNDER_ANY_MARK


def _syllables(text: str) -> tuple[Syllable, ...]:
    one = read_syllable(text)
    return (one,) if one else read(text) or ()


def _sound(syllable: Syllable) -> str:
    # Speech drops the ร or ล of a cluster, and a glottal stop comes and goes.
    sound = syllable.ipa.replace("ʔ", "")
    return sound.replace("r", "").replace("l", "") if len(syllable.initial) > 1 else sound


@cache
def _sounds() -> frozenset[str]:
    return frozenset(_sound(syllable) for word in _COARSE.split() for syllable in _syllables(word))
