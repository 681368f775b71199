"""Spellings that the rules can cut into syllables, but whose sound they can't be sure of."""

import re
from itertools import pairwise

from thaibingo.shared.reading._parse import Path
from thaibingo.shared.reading._script import ENGLISH_CLUSTERS, NATIVE_FINALS, word_set
from thaibingo.shared.reading._shapes import Unit

# Everyday words with a foreign final, which join others with no linking syllable.
_NEVER_LINK = word_set(
    "การ หาร รถ กฎ โทษ บุญ ศาล บาล ตาล ผล คุณ เลข ภาพ ทูต ญาติ บัตร ควร ทศ เทศ รส โรค สุข กาศ "
    "ดาษ เศษ พิษ เขต วิต บท บาป รูป กิจ ศพ เพศ เชิญ คัญ ริญ เหรียญ บอล ชีพ บาท มูล ภาค"
)
# Pairs of consonants that meet inside one word of Pali or Sanskrit, with nothing said between.
_MEET = re.compile(
    "ญ[ญจชฉห]|ณ[ฑฐณห]|ท[ทธ]|ต[ตถ]|จ[จฉ]|ช[ชฌ]|สส|ลล|[ฏษ][ฐฏ]|ฑฒ|ป[ปผ]|พ[พภ]|ค[คฆ]|ส[ตถ]"
)
# Endings of learned compounds, before which a final is often said again.
_LEARNED = re.compile("กรรม|กร$|ภาพ|ศาสตร์|ภัณฑ์|วิทยา|บดี|ธรรม|ภัย|สาร|กิจ|ธานี|ศิลป|นิยม|ลักษณ์")
_ENGLISH = re.compile(
    "[อา]ร\u0e4c|[รลนว]\u0e4c[กคฟมดตบปชสน]\u0e4c|[สซฟชก]\u0e4c|ล\u0e4c|[แเโ][^\u0e4c]{1,3}นด\u0e4c"
)


def is_doubtful(text: str, path: Path) -> bool:
    if len(path) == 1 and len(path[0].syllables) == 1:
        return False
    return any(map(_is_english, path)) or any(
        _may_link(text, unit, following) for unit, following in pairwise(path)
    )


def _is_english(unit: Unit) -> bool:
    """Words from English take tones that their spelling doesn't show."""
    syllable = unit.syllables[-1]
    if unit.kind == "listed" or syllable.mark:
        return False
    return (
        syllable.initial in ENGLISH_CLUSTERS
        or syllable.final in ("ฟ", "ซ")
        or bool(_ENGLISH.search(syllable.text))
    )


def _may_link(text: str, unit: Unit, following: Unit) -> bool:
    """In words from Pali and Sanskrit a final may also begin a syllable: ผลไม้, ราชการ."""
    syllable = unit.syllables[-1]
    if not syllable.final or syllable.mark or syllable.text.endswith("\u0e4c"):
        return False
    if _LEARNED.match(text, following.start) and syllable.final != "ง":
        return syllable.text not in ("การ", "ความ", "นัก")
    if unit.kind == "listed" or syllable.final in NATIVE_FINALS or syllable.text in _NEVER_LINK:
        return False
    return not _MEET.match(text, unit.end - 1)
