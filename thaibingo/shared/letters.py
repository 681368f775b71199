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
    obsolete: bool


def _read_table() -> dict[Symbol, Letter]:
    table = (files("thaibingo.shared") / "data" / "thai-letters.tsv").read_text(encoding="utf-8")
    return {
        row["glyph"]: Letter(
            glyph=row["glyph"],
            kind=row["kind"],
            name=row["name"],
            spoken=row["spoken"],
            roman=row["rtgs"],
            meaning=row["meaning"],
            picture=row["picture"],
            group=row["class"],
            obsolete=row["obsolete"] == "yes",
        )
        for row in csv.DictReader(table.splitlines(), delimiter="\t")
    }


LETTERS = _read_table()
