"""From a syllable's parts to its spelling."""

from dataclasses import replace

from thaibingo.shared.reading._doubts import is_stem
from thaibingo.shared.reading._irregular import listed_at
from thaibingo.shared.reading._script import (
    CLASSES,
    CLUSTERS,
    FINAL_SOUNDS,
    LED_BY_HO,
    MARKS,
    VOWEL_SOUNDS,
    word_set,
)
from thaibingo.shared.reading._shapes import read_syllable
from thaibingo.shared.reading._syllable import Syllable

# The vowels that take a final, as they are written before one.
_BEFORE_A_FINAL = {
    "-ะ": "-ั",
    "เ-ะ": "เ-็",
    "แ-ะ": "แ-็",
    "โ-ะ": "-",
    "เ-าะ": "-็อ",
    "เ-อ": "เ-ิ",
    "-ัว": "-ว",
    **{vowel: vowel for vowel in word_set("-า -ิ -ี -ึ -ื -ุ -ู เ- แ- โ- -อ เ-ีย เ-ือ")},
}
_ABOVE_OR_BELOW = frozenset("\u0e31\u0e34\u0e35\u0e36\u0e37\u0e38\u0e39")
_MAI_TAIKHU = "\u0e47"
# Under a tone mark these lose their -็, and look like their long partners.
_LONG_PARTNERS = {"เ-ะ": "เ-", "แ-ะ": "แ-", "เ-าะ": "-อ"}


def spell(initial: str, vowel: str, final: str = "", mark: str = "") -> str | None:
    """The syllable as Thai writes it, or None if Thai doesn't. See `compose`."""
    syllable = compose(initial, vowel, final, mark)
    return syllable.text if syllable else None


def compose(initial: str, vowel: str, final: str = "", mark: str = "") -> Syllable | None:
    """The parts are symbols of the letter table. `initial` may be a cluster, or be led by ห."""
    leader = "ห" if initial[:1] == "ห" and initial[1:] in LED_BY_HO else ""
    letters = initial.removeprefix(leader)
    text = written(initial, vowel, final, mark)
    if text is None or (letters not in CLASSES and letters not in CLUSTERS):
        return None
    if mark and mark not in MARKS:
        return None
    meant = Syllable(text, letters, vowel, final, mark, leader)
    if is_stem(meant) or (mark and not _takes_its_mark(meant)):
        return None
    # Some parts spell what is read another way: ก + โ-ะ + ร is กร, said กอน.
    shown = _LONG_PARTNERS.get(vowel, vowel) if mark and final else vowel
    found = read_syllable(text)
    if not found or (found.initial, found.vowel, found.final) != (letters, shown, final):
        return None
    # And some spell an irregular word: บัส has a high tone.
    if any(unit.end == len(text) and unit.syllables != (found,) for unit in listed_at(text, 0)):
        return None
    return found if shown == vowel else meant


def written(initial: str, vowel: str, final: str, mark: str) -> str | None:
    """The parts in their places, however that would be read."""
    form = _form(vowel, final)
    if form is None:
        return None
    before, after = (form.replace(_MAI_TAIKHU, "") if mark else form).split("-")
    stacked = after[:1] if after[:1] in _ABOVE_OR_BELOW else ""
    return before + initial + stacked + mark[1:] + after.removeprefix(stacked) + final


def _form(vowel: str, final: str) -> str | None:
    if not final:
        return {"-ื": "-ือ"}.get(vowel, vowel) if vowel in VOWEL_SOUNDS and "-" in vowel else None
    if final not in FINAL_SOUNDS:
        return None
    return "เ-" if (vowel, final) == ("เ-อ", "ย") else _BEFORE_A_FINAL.get(vowel)


def _takes_its_mark(syllable: Syllable) -> bool:
    """Only the mid class takes the last two marks, and no mark is written for the tone it had."""
    if syllable.mark in MARKS[2:] and syllable.consonant_class != "mid":
        return False
    return syllable.tone != replace(syllable, mark="").tone
