"""Measures the reader: `python -m tools.measure_reading READINGS.tsv [--sentences FILE]`.

The readings have the columns word and readings, as docs/measurements.md describes, and the
sentences stand one to a line, before any tab. A third of each, chosen by hash, is held out: its
errors are never printed, so the reader can't be fitted to it.
"""

import argparse
import csv
import hashlib
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeAlias

from thaibingo.shared.reading import phonemes, read_line, read_word

# From a word to its tones, one letter for each syllable.
Detector: TypeAlias = Callable[[str], str | None]

# Tie bars, and the marks of unreleased stops and glides, which the letter table doesn't write.
_FINE_DETAIL = str.maketrans("", "", "\u0361\u031a\u032fʔ")
_PARTS = {"held out": [True], "the rest": [False], "all": [True, False]}


class Word(NamedTuple):
    text: str
    readings: list[str]

    @property
    def held_out(self) -> bool:
        return _is_held_out(self.text)


def _is_held_out(text: str) -> bool:
    return hashlib.sha256(text.encode()).digest()[0] % 3 == 0


def tones_of(ipa: str) -> str:
    return "".join(syllable[-1] for syllable in ipa.split())


def _our_tones(word: str) -> str | None:
    ipa = phonemes(word)
    return tones_of(ipa) if ipa else None


def _tones_by_rule(word: str) -> str | None:
    read = read_word(word, dictionary=False)
    return tones_of(read.ipa) if read else None


def _our_sounds(word: str) -> str | None:
    ipa = phonemes(word)
    return _plain(ipa) if ipa else None


def _plain(ipa: str) -> str:
    return ipa.translate(_FINE_DETAIL)


def score(words: list[Word], detect: Detector, wanted: Callable[[str], str]) -> str:
    """A row of the table. A word is right if it matches any of its readings."""
    given = [(word, answer) for word in words if (answer := detect(word.text))]
    wrong = sum(answer not in map(wanted, word.readings) for word, answer in given)
    return f"{_share(len(given), len(words))} | {_share(wrong, len(given))}"


def score_sentences(lines: list[str], known: dict[str, Word]) -> str:
    """A word can be found wrong only if the readings have it."""
    words = [piece for line in lines for piece in read_line(line) if piece.kind != "other"]
    read = [(piece.text, piece.read.ipa) for piece in words if piece.read]
    checked = [(known[text], tones_of(ipa)) for text, ipa in read if text in known]
    wrong = sum(tones not in map(tones_of, word.readings) for word, tones in checked)
    meant = sum(bool(piece.meanings or piece.parts or piece.value) for piece in words)
    shares = (len(read), len(words)), (wrong, len(checked)), (meant, len(words))
    return " | ".join(_share(*share) for share in shares)


def _share(part: int, whole: int) -> str:
    return f"{part / max(whole, 1):.2%} ({part}/{whole})"


def _print_sentences(file: Path, known: dict[str, Word]) -> None:
    lines = [line.split("\t")[0] for line in file.read_text("utf-8-sig").splitlines()]
    print("\n| Sentences | Words read | Wrong | With a meaning |\n|---|---|---|---|")
    for part, held_out in _PARTS.items():
        chosen = [line for line in lines if _is_held_out(line) in held_out]
        print(f"| {part} | {score_sentences(chosen, known)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--sentences", type=Path)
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
        "Thai Bingo": (_our_tones, tones_of),
        "Thai Bingo, no dictionary": (_tones_by_rule, tones_of),
    }
    if not all(word.readings[0].isupper() for word in words):
        readers["Thai Bingo, every sound"] = (_our_sounds, _plain)
    print("| Reader | Words | Answered | Of those, wrong |")
    print("|---|---|---|---|")
    for name, (detect, wanted) in readers.items():
        for part, held_out in _PARTS.items():
            chosen = [word for word in words if word.held_out in held_out]
            print(f"| {name} | {part} | {score(chosen, detect, wanted)} |")

    if arguments.sentences:
        _print_sentences(arguments.sentences, {word.text: word for word in words})
    for word in words if arguments.errors else ():
        ipa = None if word.held_out else phonemes(word.text)
        if ipa and tones_of(ipa) not in map(tones_of, word.readings):
            print(word.text, ipa, word.readings[0], sep="\t")


if __name__ == "__main__":
    main()
