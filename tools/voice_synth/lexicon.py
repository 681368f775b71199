"""The phonemes of the calls that the robot has ready as clips."""

import csv
from importlib.resources import files

from thaibingo.voices.pack import Language
from thaibingo.voices.phrases import PHRASES

# The tones are 1 ngang, 2 huyền, 3 sắc, 4 hỏi and 6 nặng.
_VIETNAMESE = {
    "một": "mot6",
    "hai": "haːj1",
    "ba": "baː1",
    "bốn": "bon3",
    "năm": "nam1",
    "sáu": "saw3",
    "bảy": "baj4",
    "tám": "taːm3",
    "chín": "tɕin3",
    "mười": "mɯəj2",
    "mươi": "mɯəj1",
    "mốt": "mot3",
    "lăm": "lam1",
    "Chờ": "tɕɤː2",
    "Kinh": "kiŋ1",
}
_TABLE = (files("thaibingo.shared") / "data" / "thai-letters.tsv").read_text(encoding="utf-8")

LEXICON: dict[Language, dict[str, str]] = {
    "th": {
        row["spoken"]: row["name_ipa"]
        for row in csv.DictReader(_TABLE.splitlines(), delimiter="\t")
    },
    "vi": {
        phrase: " ".join(_VIETNAMESE[word] for word in phrase.split())
        for phrase in PHRASES["vi"].values()
    },
}
