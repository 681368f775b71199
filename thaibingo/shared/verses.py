"""The couplets that lead up to Lô tô's numbers, by their rhyme. They are model-written."""

import csv
from importlib.resources import files

from thaibingo.shared.types import NumberWords
from thaibingo.shared.vietnamese import number_words

OPENINGS = (
    "Cờ ra con mấy, con mấy gì ra",
    "Con gì nó ra, cờ ra con mấy",
    "Lắng tai cho kỹ, con gì sắp ra",
    "Cô bác gần xa, cờ ra con mấy",
    "Tay xóc tay lắc, con mấy gì đây",
    "Cầm vé trên tay, dò ngay con mấy",
    "Trống đã nổi rồi, cờ ra con mấy",
)
_SAME_RHYME = {"mốt": "một", "lăm": "năm", "mươi": "mười"}


def rhyme_of(number: int, words: NumberWords) -> str:
    last = number_words(number, words).split()[-1]
    return _SAME_RHYME.get(last, last)


def _read_table() -> dict[str, list[tuple[str, str]]]:
    table = (files("thaibingo.shared") / "data" / "verses.tsv").read_text(encoding="utf-8")
    couplets: dict[str, list[tuple[str, str]]] = {}
    for row in csv.DictReader(table.splitlines(), delimiter="\t"):
        couplets.setdefault(row["rhyme"], []).append((row["first"], row["second"]))
    return couplets


COUPLETS = _read_table()
