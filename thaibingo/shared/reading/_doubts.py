"""Spellings that the rules can cut into syllables, but whose sound they can't be sure of."""

import re
from collections.abc import Sequence
from itertools import pairwise

from thaibingo.shared.reading._parse import Path, parse, syllables_of
from thaibingo.shared.reading._script import (
    CLASSES,
    ENGLISH_CLUSTERS,
    NATIVE_FINALS,
    SONORANTS,
    word_set,
)
from thaibingo.shared.reading._shapes import Unit
from thaibingo.shared.reading._syllable import Syllable

# Everyday words that join others with no linking syllable, and the last syllables of some more.
_NEVER_LINK = word_set(
    "การ ความ นัก รถ กฎ โทษ บุญ ศาล ตาล เลข ควร รส โรค เศษ เขต บท ศพ เชิญ เหรียญ บอล บาท ตรวจ "
    "บัตร โชค เพศ ทูต บาป ภาค ญาติ เหตุ เสร็จ เท็จ บวช นวล เสพ พิษ ปลอด ทิศ สูญ กุญ ชาญ ทัพ ดล ดุจ"
)
_ENDS_THAT_NEVER_LINK = word_set("หาร บาล เทศ กาศ ดาษ วิต คัญ ริญ ดาล รุณ")
# These link in so many words that none is certain: ภูมิแพ้ and ภูมิภาค, โทรหา and โทรสาร.
_OFTEN_LINK = word_set("ภูมิ โทร เทว สมมติ สมมุติ กรรม เทพ พุทธ ประวัติ พรหม นพ")
# Before these, what looks like a final is often a syllable: อมตะ, ประชามติ.
_WEAK_ENDINGS = word_set("ติ ตะ ณะ กะ ณี")
# These link to a word from Pali or Sanskrit, and not to a Thai one: ภาพยนตร์, but ภาพวาด.
_LINK_TO_THEIR_OWN = word_set(
    "ผล คุณ มูล ภาพ สุข รูป จิต สาร เทพ ชาติ ภูมิ พุทธ เกียรติ พรหม ธรรม กรรม เอก ชน ยม โลก นาม กาม อม"
)
_INDIC = re.compile("[ฆฌญฎฏฐฑฒณธภศษฬฤ\u0e4c]|รร|^[ก-ฮ]\u0e31ย$")
# Pairs of consonants that meet inside one such word, with nothing said between.
_MEET = re.compile(
    "กษ|นต|ญ[ญจชฉห]|ณ[ฑฐณห]|ท[ทธ]|ต[ตถ]|จ[จฉ]|ชฌ|ส[สต]|[ฏษ][ฐฏ]|ฑฒ|ป[ปผ]|พ[พภ]|ค[คฆ]|(?<=ร)ร"
)
# Endings of learned compounds, before which a final is often said again.
_LEARNED = word_set("กรรม กร ภาพ ศาสตร์ ภัณฑ์ วิทยา บดี ธรรม ภัย สาร กิจ ลักษณ์")
_ENGLISH = re.compile(
    "(?<!เสา)[รล]\u0e4c(?<![กทตด]ร\u0e4c)|[สซฟชก]\u0e4c|[ปส]ต\u0e4c|นด\u0e4c"  # silent letters
    "|^[^เ-ไ].*[ฟซ]$|^[เแโ].+[ฟซปส]$|(^[เแ].+|(?<!^บ)อ|\u0e34)ล$"  # finals
    "|^[เโไ]ซ|^ซ[\u0e34\u0e35]|^เ[ดล]\u0e35ยม|^เ[คพฮซ][นม]$|^[ลน]\u0e34ก$|^ท\u0e31ล$"  # syllables
)
# Alone, most words from English follow the rules or have a high tone. These kinds may do neither.
_ENGLISH_ALONE = re.compile(
    "(^ไ.+|^เ.+า|^แ.+[งม]|\u0e47[งน]|\u0e34ง)[กคดตทปสซ]\u0e4c$"
    "|^เ?[กดตบปอ][\u0e31]?[กต][ซช]\u0e4c"  # เอกซ์, ดัตช์
    "|^[คชซทนพฟมยรลวฮ][รล]?[าอ]ร\u0e4c[กคจชดตทปฟส]"
)
_ENGLISH_WORD = re.compile(
    "^ส(?:[เแ][กตป]|[กตป]\u0e47?อ)(?!.?[น\u0e48-\u0e4b])"  # สเปก, สต็อก
    "|[เแ][คชซทนพฟมยรลวฮบ][รล]?[คต]$|โมท$"  # ไฮเทค, รีโมท
    "|[กบดปต]\u0e31ส$|(?<!กระ)(?<!เ)[ตสฟบ]\u0e34[กค]$"  # โฟกัส, กราฟิก
)
_STRAINED = 28
# These are one syllable in some words, and two in others.
_SPLIT_CLUSTERS = word_set("ปริ พลิ คฤ")


def is_doubtful(text: str, path: Path) -> bool:
    if len(path) == 1 and (path[0].kind == "listed" or len(path[0].syllables) == 1):
        only = path[0].syllables[0]
        return path[0].kind == "plain" and (_is_english(only, _ENGLISH_ALONE) or is_stem(only))
    if looks_english(text, path) or any(_is_strained(unit) for unit in path):
        return True
    plain = [unit.syllables[-1] for unit in path if unit.kind == "plain"]
    return (
        any(syllable.text in _SPLIT_CLUSTERS or is_stem(syllable) for syllable in plain)
        or any(_lends_unsurely(syllable) for syllable in syllables_of(path))
        or any(
            _may_link(text, unit, following)
            or _may_lend(unit, following)
            or _hides_a_vowel(unit, following)
            for unit, following in pairwise(path)
        )
    )


def _is_english(syllable: Syllable, signs: re.Pattern[str]) -> bool:
    """Words from English take tones that their spelling doesn't show."""
    return not syllable.mark and bool(signs.search(syllable.text))


def looks_english(text: str, path: Path) -> bool:
    plain = [unit.syllables[-1] for unit in path if unit.kind == "plain"]
    return bool(_ENGLISH_WORD.search(text)) or any(
        _is_english(each, _ENGLISH) or (each.initial in ENGLISH_CLUSTERS and not each.mark)
        for each in plain
    )


def may_be_foreign(syllables: Sequence[Syllable]) -> bool:
    """Whether a word has no sign of being Thai or Pali, and English could change its tones."""
    last = syllables[-1]
    if last.mark or any(_INDIC.search(syllable.text.rstrip("\u0e4c")) for syllable in syllables):
        return False
    has_foreign_final = bool(last.final) and last.final not in NATIVE_FINALS
    may_rise = not last.live and last.tone != "high" and last.vowel != "-า"
    return len(syllables) > 1 or (has_foreign_final and may_rise)


def ends_without_a_vowel(syllables: Sequence[Syllable]) -> bool:
    """Such letters are more often a Pali stem (นพ, ประดิษฐ) or initials (ผศ) than a syllable."""
    last = syllables[-1]
    return last.vowel == "โ-ะ" and bool(last.final) and last.final not in NATIVE_FINALS


def may_link(first: str, second: str) -> bool:
    """Whether a syllable may be said between two words, when they are joined."""
    before, after = parse(first), parse(second)
    if not before or not after:
        return True
    following = after[0][0]
    moved = following._replace(start=len(first), end=len(first) + following.end)
    return _may_link(first + second, before[0][-1], moved)


def is_stem(syllable: Syllable) -> bool:
    """สุร and วีร are two syllables, where the rules see a final."""
    return syllable.text.endswith(("\u0e34ร", "\u0e35ร", "\u0e38ร"))


def _is_strained(unit: Unit) -> bool:
    """A vowel around two consonants that seldom share one: โจว is not จะ-โว."""
    return unit.kind == "plain" and len(unit.syllables) > 1 and unit.cost >= _STRAINED


def _lends_unsurely(syllable: Syllable) -> bool:
    """อ lends its class in อร่อย and not in อนิจจา; nor does any, for sure, to a weak syllable."""
    if not syllable.lender or syllable.source:
        return False
    return not syllable.live and (syllable.lender == "อ" or syllable.text[-1] in "\u0e34\u0e38")


def _may_link(text: str, unit: Unit, following: Unit) -> bool:
    """In words from Pali and Sanskrit a final may also begin a syllable: ผลไม้, ราชการ."""
    syllable, after = unit.syllables[-1], following.syllables[-1]
    if text[unit.start : unit.end] in _OFTEN_LINK:
        return True
    if syllable.final in ("", "ง") or syllable.mark or syllable.text.endswith("\u0e4c"):
        return False
    if _is_free(unit):
        return False
    if text[unit.end :] in _WEAK_ENDINGS and not _MEET.match(text, unit.end - 1):
        return True
    if text[following.start : following.end] in _LEARNED:
        return True
    if syllable.text in _LINK_TO_THEIR_OWN:
        return following.kind != "plain" or _is_indic(after) or after.vowel == "โ-ะ"
    if _MEET.match(text, unit.end - 1):
        return False
    if syllable.final in NATIVE_FINALS:
        return _is_indic(syllable) and (_is_indic(after) or not after.live) and not after.mark
    return unit.kind != "listed"


def _is_free(unit: Unit) -> bool:
    text = unit.syllables[-1].text
    return text in _NEVER_LINK or (unit.start > 0 and text in _ENDS_THAT_NEVER_LINK)


def _is_indic(syllable: Syllable) -> bool:
    has_foreign_final = bool(syllable.final) and syllable.final not in NATIVE_FINALS
    return has_foreign_final or bool(_INDIC.search(syllable.text))


def _may_lend(unit: Unit, following: Unit) -> bool:
    """A written syllable lends its class in some words: กิเลส and ดำรัส, but not ประมุข."""
    syllable, after = unit.syllables[-1], following.syllables[0]
    is_weak = not syllable.final and not syllable.mark and syllable.length == "short"
    if unit.kind == "bare" or not is_weak or CLASSES[syllable.initial[0]] == "low":
        return False
    if following.kind != "plain" or after.initial not in SONORANTS or after.leader or after.mark:
        return False
    return not after.live and (_is_indic(after) or after.text == "ริ")


def _hides_a_vowel(unit: Unit, following: Unit) -> bool:
    """A lone consonant is not always said with a short a: บดี, จระเข้, จักรวรรดิ."""
    before, after = unit.syllables[-1], following.syllables[0]
    if unit.kind == "bare":
        return before.text == "บ" or after.text in ("ร", "ระ", "ฤ")
    if following.kind == "bare":
        follows_a_foreign_final = bool(before.final) and before.final not in NATIVE_FINALS
        return after.text in "รวฏฐฒณธภ" or (follows_a_foreign_final and not _is_free(unit))
    # The vowel goes with the second consonant in โขยง, and with the first in โอรส.
    is_open_o = unit.kind == "plain" and before.vowel == "โ-" and not before.final + before.mark
    return is_open_o and after.vowel == "โ-ะ" and after.initial in SONORANTS
