"""Measures the path: `python -m tools.measure_path READINGS.tsv [--sentences SENTENCES.tsv]`.

Prints the share of running text that can be sounded out after each lesson, by the file's counts. A
word can be when all its letters and rules have been taught, and they lead to a tone that the file
gives for every syllable. It fails if the page tells the learner of a larger share.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from thaibingo.shared.reading import phonemes, read_line
from tools.measure_reading import tones_of
from tools.path_needs import needs
from tools.path_tables import LESSONS, is_readable, rows_of, taught_by_lesson


def shares(readings: list[dict[str, str]]) -> Iterator[tuple[dict[str, str], float]]:
    """Each lesson, with the percentage that is readable once it is passed."""
    total = sum(int(row["frequency"]) for row in readings)
    words = [(needs(row["word"]), int(row["frequency"])) for row in readings if _is_read_right(row)]
    for lesson, taught in taught_by_lesson():
        yield lesson, 100 * sum(n for needed, n in words if needed and needed <= taught) / total


def sentence_shares(sentences: list[str]) -> dict[str, tuple[float, float]]:
    """At the end of the path: the percentage of running words, and of whole sentences."""
    *_, (_, taught) = taught_by_lesson()
    vocabulary = {word for lesson in LESSONS for word in lesson["words"].split()}
    lines = [[p.text for p in read_line(text) if p.kind == "word"] for text in sentences]
    words = [word for line in lines for word in line]
    sounded = {word for word in set(words) if word in vocabulary or is_readable(word, taught)}
    return {
        name: (
            100 * sum(word in known for word in words) / len(words),
            100 * sum(set(line) <= known for line in lines) / len(lines),
        )
        for name, known in (("sounded out", sounded), ("taught", vocabulary))
    }


def _is_read_right(row: dict[str, str]) -> bool:
    ours = phonemes(row["word"])
    return ours is not None and tones_of(ours) in map(tones_of, row["readings"].split(" | "))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readings", type=Path, help="columns: word, frequency, readings")
    parser.add_argument("--sentences", type=Path, help="column: thai")
    arguments = parser.parse_args()
    try:
        measured = list(shares(rows_of(arguments.readings)))
        table = arguments.sentences
        whole = sentence_shares([row["thai"] for row in rows_of(table)]) if table else {}
    except (OSError, KeyError, ValueError, TypeError, ZeroDivisionError) as error:
        parser.error(f"a table lacks its columns or its rows: {error!r}")
    for number, (lesson, share) in enumerate(measured, 1):
        print(f"{number:2} {share:5.1f}%  {lesson['id']}: {lesson['teaches']}")
    for name, (of_words, of_sentences) in whole.items():
        print(
            f"{name}: {of_words:.1f}% of words, and every word of {of_sentences:.1f}% of sentences"
        )
    if boasts := [lesson["id"] for lesson, share in measured if int(lesson["share"]) > share]:
        raise SystemExit(f"lessons.tsv claims a larger share for: {' '.join(boasts)}")


if __name__ == "__main__":
    main()
