"""A syllable's parts, and all that follows from them."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal, NotRequired, TypeAlias, TypedDict

from thaibingo.shared.reading._script import (
    CLASSES,
    CLOSED_VOWELS,
    FINAL_SOUNDS,
    INITIAL_SOUNDS,
    LONG_VOWELS,
    VOWEL_SOUNDS,
    ConsonantClass,
    Rule,
    Tone,
    tone_rule,
)

Length: TypeAlias = Literal["short", "long"]
Via: TypeAlias = Literal["leader", "borrowed", "irregular", "respelled"]

_TONE_LETTERS = {"mid": "M", "low": "L", "falling": "F", "high": "H", "rising": "R"}
_ACCENTS = {"mid": "", "low": "\u0300", "falling": "\u0302", "high": "\u0301", "rising": "\u030c"}
_ROMAN_ONSETS = str.maketrans({"ʰ": "h", "ŋ": "ng", "j": "y", "ʔ": ""})
_ROMAN_FINALS = {"ŋ": "ng", "j": "i", "w": "o"}
_ROMAN_VOWELS = str.maketrans("ɯɤ", "ʉə")
_VOWEL_PARTS = re.compile("([rl]?)([aiɯueɛoɔɤ]+)ː?ʔ?([mjw]?)")
# For each vowel: the consonant within it (ฤ), its own sound, and the consonant after it (-ำ).
_VOWELS = {
    vowel: match.groups()
    for vowel, sound in VOWEL_SOUNDS.items()
    if (match := _VOWEL_PARTS.fullmatch(sound))
}


class ToneReason(TypedDict):
    rule: Rule
    via: NotRequired[Via]


class SyllableView(TypedDict):
    text: str
    # A plain respelling, where the text is not said as written. The parts are then its parts.
    said: NotRequired[str]
    leader: NotRequired[str]
    initial: str
    vowel: str
    length: Length
    final: NotRequired[str]
    mark: NotRequired[str]
    # The class that decides the tone: the leader's or the lender's, if there is one.
    consonantClass: ConsonantClass
    live: bool
    tone: Tone
    roman: str
    ipa: str
    reason: ToneReason


@dataclass(frozen=True, slots=True)
class Syllable:
    """Parts are symbols of the letter table, or "" where there is none."""

    text: str
    initial: str
    vowel: str
    final: str = ""
    mark: str = ""
    leader: str = ""
    # The consonant of the syllable before, when it lends its class: ข in ขนม.
    lender: str = ""
    said: str = ""
    source: Literal["", "irregular", "respelled"] = ""
    # Where speech differs from the vowel's own length, as in น้ำ and เล่น.
    said_length: Length | None = None
    # A short open syllable ends in a glottal stop only when nothing follows.
    last: bool = True

    @property
    def length(self) -> Length:
        return self.said_length or ("long" if self.vowel in LONG_VOWELS else "short")

    @property
    def consonant_class(self) -> ConsonantClass:
        return CLASSES[self.leader or self.lender or self.initial[0]]

    @property
    def live(self) -> bool:
        if self.final:
            return FINAL_SOUNDS[self.final] not in "ktp"
        return self.vowel in LONG_VOWELS or self.vowel in CLOSED_VOWELS

    @property
    def tone(self) -> Tone:
        return self._tone_rule()[0]

    @property
    def reason(self) -> ToneReason:
        reason: ToneReason = {"rule": self._tone_rule()[1]}
        if self.source:
            reason["via"] = self.source
        elif self.leader or self.lender:
            reason["via"] = "leader" if self.leader else "borrowed"
        return reason

    @property
    def ipa(self) -> str:
        onset, vowel, coda = self.sounds
        is_long = self.length == "long"
        if not coda and not is_long and (self.last or len(vowel) > 1):
            coda = "ʔ"
        length = "ː" if is_long and len(vowel) == 1 else ""
        return f"{onset}{vowel}{length}{coda}{_TONE_LETTERS[self.tone]}"

    @property
    def roman(self) -> str:
        onset, vowel, coda = self.sounds
        onset = onset.replace("tɕʰ", "ch").translate(_ROMAN_ONSETS).replace("tɕ", "j")
        is_doubled = self.length == "long" and len(vowel) == 1
        letters = (vowel * 2 if is_doubled else vowel).translate(_ROMAN_VOWELS)
        end = "u" if (vowel, coda) == ("i", "w") else _ROMAN_FINALS.get(coda, coda)
        marked = letters[0] + _ACCENTS[self.tone] + letters[1:]
        return unicodedata.normalize("NFC", onset + marked + end)

    def view(self) -> SyllableView:
        view: SyllableView = {
            "text": self.text,
            "tone": self.tone,
            "roman": self.roman,
            "ipa": self.ipa,
            "initial": self.initial,
            "vowel": self.vowel,
            "length": self.length,
            "consonantClass": self.consonant_class,
            "live": self.live,
            "reason": self.reason,
        }
        if self.final:
            view["final"] = self.final
        if self.mark:
            view["mark"] = self.mark
        if self.leader:
            view["leader"] = self.leader
        if self.said:
            view["said"] = self.said
        return view

    def _tone_rule(self) -> tuple[Tone, Rule]:
        return tone_rule(self.consonant_class, self.mark, self.live, self.length == "long")

    @property
    def sounds(self) -> tuple[str, str, str]:
        """The onset, the vowel and the coda."""
        medial, vowel, coda = _VOWELS[self.vowel]
        onset = "".join(INITIAL_SOUNDS[letter] for letter in self.initial)
        if onset != medial:
            onset += medial
        return onset, vowel, FINAL_SOUNDS[self.final] if self.final else coda
