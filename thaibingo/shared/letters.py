"""The Thai letter table. The page reads the same file."""

import csv
from dataclasses import dataclass
from importlib.resources import files

from thaibingo.shared.types import Symbol


@dataclass(frozen=True, slots=True)
class Letter:
    glyph: Symbol
    kind: str
    name: str
    spoken: str
    roman: str
    meaning: str
    picture: str
    # A consonant's class, or a vowel's length.
    group: str
    # Letters that look alike share a shape, named after the first of them.
    shape: str
    obsolete: bool
    # The vowel that differs from this one only in length.
    other_length: Symbol = ""
    meaning_th: str = ""
    meaning_vi: str = ""
    # Names a drawing that ships with the page.
    image: str = ""


def _read_table() -> dict[Symbol, Letter]:
    table = (files("thaibingo.shared") / "data" / "thai-letters.tsv").read_text(encoding="utf-8")
    return {
        row["glyph"]: Letter(
            glyph=row["glyph"],
            kind=row["kind"],
            name=row["name"],
            spoken=row["spoken"],
            roman=row["roman"],
            meaning=row["meaning"],
            picture=row["picture"],
            group=row["class"],
            shape=row["shape"],
            obsolete=row["obsolete"] == "yes",
            other_length=row["other_length"],
            meaning_th=row["meaning_th"],
            meaning_vi=row["meaning_vi"],
            image=row["image"],
        )
        for row in csv.DictReader(table.splitlines(), delimiter="\t")
    }


LETTERS = _read_table()


def look_alikes(symbol: Symbol) -> list[Symbol]:
    shape = LETTERS[symbol].shape if symbol in LETTERS else ""
    return [g for g, other in LETTERS.items() if shape and other.shape == shape and g != symbol]


def other_length(symbol: Symbol) -> list[Symbol]:
    """A short vowel's long partner, or a long one's short partner."""
    partner = LETTERS[symbol].other_length if symbol in LETTERS else ""
    return [partner] if partner else []
