"""The syllables of everything that the robot says."""

import csv
import re
from dataclasses import dataclass
from importlib.resources import files

from thaibingo.voices.pack import Language
from thaibingo.voices.phrases import PHRASES

_THAI_TONES = {"M": "mid", "L": "low", "F": "falling", "H": "high", "R": "rising"}
_VIETNAMESE = {
    "một": ("mot", "nặng"),
    "hai": ("haːj", "ngang"),
    "ba": ("baː", "ngang"),
    "bốn": ("bon", "sắc"),
    "năm": ("nam", "ngang"),
    "sáu": ("saw", "sắc"),
    "bảy": ("baj", "hỏi"),
    "tám": ("taːm", "sắc"),
    "chín": ("tɕin", "sắc"),
    "mười": ("mɯəj", "huyền"),
    "mươi": ("mɯəj", "ngang"),
    "mốt": ("mot", "sắc"),
    "lăm": ("lam", "ngang"),
    "Chờ": ("tɕɤː", "huyền"),
    "Kinh": ("kiŋ", "ngang"),
}
_SYLLABLE = re.compile("(.)(ʰ?)([lrw]?)([aiɯueɛoɔɤə]+)(ː?)(.?)")


@dataclass(frozen=True, slots=True)
class Syllable:
    """Sounds are IPA letters, with c for tɕ."""

    onset: str
    aspirated: bool
    # The second consonant of a cluster.
    medial: str
    vowels: str
    long: bool
    coda: str
    tone: str


def syllable(ipa: str, tone: str) -> Syllable:
    match = _SYLLABLE.fullmatch(ipa.replace("tɕ", "c"))
    if not match:
        raise ValueError(f"{ipa!r} is not a syllable that the synthesiser knows")
    onset, aspiration, medial, vowels, length, coda = match.groups()
    long = bool(length) or (len(vowels) > 1 and coda != "ʔ")
    return Syllable(onset, bool(aspiration), medial, vowels, long, coda, tone)


def _thai() -> dict[str, list[Syllable]]:
    table = (files("thaibingo.shared") / "data" / "thai-letters.tsv").read_text(encoding="utf-8")
    return {
        row["spoken"]: [syllable(s[:-1], _THAI_TONES[s[-1]]) for s in row["name_ipa"].split()]
        for row in csv.DictReader(table.splitlines(), delimiter="\t")
    }


LEXICON: dict[Language, dict[str, list[Syllable]]] = {
    "th": _thai(),
    "vi": {
        phrase: [syllable(*_VIETNAMESE[word]) for word in phrase.split()]
        for phrase in PHRASES["vi"].values()
    },
}
