"""Measures the reader's tones: `python -m tools.measure_reading READINGS.tsv`.

The file has the columns word and readings, as docs/measurements.md describes. A third of the
words, chosen by hash, is held out: its errors are never printed, so rules can't be fitted to it.
PyThaiNLP is measured too, if it is installed.
"""

import argparse
import csv
import hashlib
import importlib
import importlib.util
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeAlias

from thaibingo.shared.reading import phonemes

# From a word to its tones, one letter for each syllable.
Detector: TypeAlias = Callable[[str], str | None]

# Tie bars, and the marks of unreleased stops and glides, which the letter table doesn't write.
_FINE_DETAIL = str.maketrans("", "", "\u0361\u031a\u032fʔ")


class Word(NamedTuple):
    text: str
    readings: list[str]

    @property
    def held_out(self) -> bool:
        return hashlib.sha256(self.text.encode()).digest()[0] % 3 == 0

    @property
    def is_long(self) -> bool:
        return " " in self.readings[0]


def tones_of(ipa: str) -> str:
    return "".join(syllable[-1] for syllable in ipa.split())


def _our_tones(word: str) -> str | None:
    ipa = phonemes(word)
    return tones_of(ipa) if ipa else None


def _our_sounds(word: str) -> str | None:
    ipa = phonemes(word)
    return _plain(ipa) if ipa else None


def _plain(ipa: str) -> str:
    return ipa.translate(_FINE_DETAIL)


def _pythainlp() -> Detector:
    split = importlib.import_module("pythainlp.tokenize").syllable_tokenize
    detect = importlib.import_module("pythainlp.util").tone_detector

    def tones(word: str) -> str | None:
        try:
            found = [detect(syllable) for syllable in split(word)]
        except (IndexError, KeyError):
            return None
        return "".join(found).upper() if all(len(tone) == 1 for tone in found) else None

    return tones


def score(words: list[Word], detect: Detector, wanted: Callable[[str], str]) -> str:
    """A row of the table. A word is right if it matches any of its readings."""
    cells = []
    for is_long in (False, True):
        answers = [(word, detect(word.text)) for word in words if word.is_long == is_long]
        given = [(word, answer) for word, answer in answers if answer]
        right = sum(answer in map(wanted, word.readings) for word, answer in given)
        if is_long:
            cells += [_share(len(given), len(answers)), _share(right, len(given))]
        else:
            cells += [_share(right, len(answers)), str(len(given) - right)]
    return " | ".join(cells)


def _share(part: int, whole: int) -> str:
    return f"{part / max(whole, 1):.1%} ({part}/{whole})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument(
        "--errors", action="store_true", help="list those outside the held-out part"
    )
    arguments = parser.parse_args()
    with arguments.file.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        words = [Word(row["word"], row["readings"].split(" | ")) for row in rows]

    started = time.process_time()
    for word in words:
        phonemes(word.text)
    print(f"{len(words)} words in {time.process_time() - started:.2f} s of CPU\n")

    readers: dict[str, tuple[Detector, Callable[[str], str]]] = {
        "Thai Bingo": (_our_tones, tones_of)
    }
    if not all(word.readings[0].isupper() for word in words):
        readers["Thai Bingo, every sound"] = (_our_sounds, _plain)
    if importlib.util.find_spec("pythainlp"):
        readers["PyThaiNLP"] = (_pythainlp(), tones_of)
    print("| Reader | Words | One syllable: right | Wrong | Longer: answered | Of those, right |")
    print("|---|---|---|---|---|---|")
    for name, (detect, wanted) in readers.items():
        for part, held_out in (("held out", [True]), ("the rest", [False]), ("all", [True, False])):
            chosen = [word for word in words if word.held_out in held_out]
            print(f"| {name} | {part} | {score(chosen, detect, wanted)} |")

    for word in words if arguments.errors else ():
        ipa = None if word.held_out else phonemes(word.text)
        if ipa and tones_of(ipa) not in map(tones_of, word.readings):
            print(word.text, ipa, word.readings[0], sep="\t")


if __name__ == "__main__":
    main()
