"""The path's tables, and what has been taught by each lesson."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from tools.path_needs import needs

DATA = Path(__file__).parents[1] / "web/src/learn/path/data"

Row = dict[str, str]


def rows_of(table: Path) -> list[Row]:
    with table.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


LESSONS = rows_of(DATA / "lessons.tsv")
RULES = {row["id"]: row for row in rows_of(DATA / "rules.tsv")}


def examples_of(rule: Row) -> list[str]:
    """Without the brackets round an example's point, or its respelling."""
    return [re.sub(r"[][]|=.*", "", example) for example in rule["examples"].split()]


def brought_by(thing: str) -> set[str]:
    """The thing, and the irregular syllables of the words that it teaches whole."""
    rule = RULES.get(thing)
    whole = examples_of(rule) if rule and rule["about"] == "sight" else []
    whole += [thing[1:]] if thing[0] == "=" else []
    return {thing, *(need for word in whole for need in needs(word) or () if need[0] == "=")}


def taught_by_lesson() -> Iterator[tuple[Row, frozenset[str]]]:
    taught: set[str] = set()
    for lesson in LESSONS:
        taught.update(*map(brought_by, lesson["teaches"].split()))
        yield lesson, frozenset(taught)


def is_readable(word: str, taught: frozenset[str]) -> bool:
    needed = needs(word)
    return f"={word}" in taught or (needed is not None and needed <= taught)
