"""Measures the beginner's path: `python -m tools.measure_path READINGS.tsv`.

Prints the share of running text that is readable after each lesson, by the file's counts. A word
is readable when all its letters and rules have been taught, and they lead to a tone that the file
gives for every syllable. It fails if the page tells the learner of a larger share.
"""

import argparse
import csv
from collections.abc import Iterator
from pathlib import Path

from thaibingo.shared.reading import phonemes
from tools.measure_reading import tones_of
from tools.path_needs import needs

DATA = Path(__file__).parents[1] / "web/src/learn/path/data"


def rows_of(table: Path) -> list[dict[str, str]]:
    with table.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def shares(readings: list[dict[str, str]]) -> Iterator[tuple[dict[str, str], float]]:
    """Each lesson, with the percentage that is readable once it is passed."""
    total = sum(int(row["frequency"]) for row in readings)
    words = [(needs(row["word"]), int(row["frequency"])) for row in readings if _is_read_right(row)]
    taught: set[str] = set()
    for lesson in rows_of(DATA / "lessons.tsv"):
        taught.update(lesson["teaches"].split())
        yield lesson, 100 * sum(n for needed, n in words if needed and needed <= taught) / total


def _is_read_right(row: dict[str, str]) -> bool:
    ours = phonemes(row["word"])
    return ours is not None and tones_of(ours) in map(tones_of, row["readings"].split(" | "))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readings", type=Path, help="columns: word, frequency, readings")
    try:
        measured = list(shares(rows_of(parser.parse_args().readings)))
    except (OSError, KeyError, ValueError, TypeError, ZeroDivisionError) as error:
        parser.error(f"not a table of words, frequencies and readings: {error!r}")
    for number, (lesson, share) in enumerate(measured, 1):
        print(f"{number:2} {share:5.1f}%  {lesson['id']}: {lesson['teaches']}")
    if boasts := [lesson["id"] for lesson, share in measured if int(lesson["share"]) > share]:
        raise SystemExit(f"lessons.tsv claims a larger share for: {' '.join(boasts)}")


if __name__ == "__main__":
    main()
