"""What each edition of the generated decks leaves out, and which sounds it tells apart.

A printed set's code names its edition, and its boards are dealt again from that. So an edition
never changes: to leave out more, or to hear a syllable otherwise, add one.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property

from thaibingo.shared.reading._script import word_set
from thaibingo.shared.reading._shapes import read_syllable
from thaibingo.shared.reading._syllable import Syllable


@dataclass(frozen=True, eq=False)
class Edition:
    # Left out with all that sound like them, so that ฆวย goes with ควย.
    coarse: frozenset[str]
    # These sound like everyday words (ซี่), so only the spellings are left out.
    by_spelling: frozenset[str]
    # A tone mark doesn't disguise these.
    under_any_mark: frozenset[str]
    # Sounds that the reader has since corrected.
    heard_as: dict[str, str] = field(default_factory=dict)

    def leaves_out(self, syllable: Syllable) -> bool:
        """Whether a generated lesson must never show or say it to children."""
        unmarked = syllable.text.replace(syllable.mark[1:], "")
        is_spelled_so = syllable.text in self.by_spelling or unmarked in self.under_any_mark
        return is_spelled_so or _as_spoken(syllable) in self._coarse_sounds

    def sound(self, syllable: Syllable) -> str:
        return self.heard_as.get(syllable.text) or syllable.ipa

    @cached_property
    def _coarse_sounds(self) -> frozenset[str]:
        return frozenset(map(_as_spoken, filter(None, map(read_syllable, self.coarse))))


def _as_spoken(syllable: Syllable) -> str:
    # Speech drops the ร or ล of a cluster, and a glottal stop comes and goes.
    sound = syllable.ipa.replace("ʔ", "")
    return sound.replace("r", "").replace("l", "") if len(syllable.initial) > 1 else sound


# Sexual words, swearing and slurs, with the spellings that stand in for them online.
FIRST_EDITION = Edition(
    coarse=word_set(
        "หี หี๋ ฮี๋ หำ หรรม ควย กวย ฆวย เย็ด เย้ด เยด แตด หมอย เงี่ยน เสี้ยน จิ๋ม จู๋ เจี๊ยว ตูด ดาก "
        "ขี้ เยี่ยว ตด เหี้ย เชี่ย ห่า แม่ง มึง เสือก ร่าน ถ่อย ซั่ม อึ๊บ ตุ๊ด เจ๊ก ไอ้ เหย็ด เชี้ย "
        "เด้า ตุ๋ย โป๊ เซ็ก หื่น"
    ),
    by_spelling=word_set("สัส สาส ฟัค สี้ หรี่"),
    under_any_mark=word_set("หี ควย หำ หมอย แตด เยด"),
    heard_as={"ไหว้": "wajF", "ไห้": "hajF"},
)
# It adds insults, rude pronouns and words of the toilet: what a teacher wouldn't call aloud.
SECOND_EDITION = replace(
    FIRST_EDITION,
    coarse=FIRST_EDITION.coarse
    | word_set(
        "ปี้ เฮี้ย แรด เงี้ยน อี กู แดก โง่ งั่ง บื้อ เซ่อ ถุย ฉี่ เสี่ยว แกว แต๋ว โม้ก เจี้ยว "
        "ปิ๊ จิ๊ เห้ ชิบ ฉิบ ดิ๊ก เสียว เอ็ง มรึง"
    ),
    by_spelling=FIRST_EDITION.by_spelling | word_set("สัด สัต สัท ศัด ษัด ฟั้ก"),
    under_any_mark=FIRST_EDITION.under_any_mark | word_set("เหีย เงียน ตูด มึง"),
    heard_as={},
)
LATEST_EDITION = SECOND_EDITION


def is_obscene(syllable: Syllable | str) -> bool:
    found = read_syllable(syllable) if isinstance(syllable, str) else syllable
    return found is not None and LATEST_EDITION.leaves_out(found)
