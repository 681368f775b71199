"""Words' sounds and counts, from data/dictionary.bin, which tools/build_dictionary.py makes.

It is opened on first use: a device fetches it only for what needs it.
"""

import zlib
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class MissingDictionaryError(RuntimeError):
    pass


class Entry(NamedTuple):
    # In the Thai National Corpus.
    uses: int
    # For each syllable, as "kʰaːwF". Empty for a word that only the corpus has.
    sounds: list[str]


def entry(word: str) -> Entry | None:
    line = _first_from(word + "\t")
    return _entry_of(line) if line.startswith(word + "\t") else None


def words_at(text: str, start: int) -> Iterator[tuple[int, Entry]]:
    """Each word that begins here, and where it ends."""
    for end in range(start + 2, len(text) + 1):
        begun = text[start:end]
        line = _first_from(begun)
        if not line.startswith(begun):
            return
        if line[len(begun)] == "\t":
            yield end, _entry_of(line)


def _entry_of(line: str) -> Entry:
    _, uses, sounds = line.split("\t")
    return Entry(int(uses or 0), sounds.split())


def _first_from(key: str) -> str:
    lines = _lines()
    at = bisect_left(lines, key)
    return lines[at] if at < len(lines) else ""


@cache
def _lines() -> list[str]:
    file = files("thaibingo.shared") / "data" / "dictionary.bin"
    if not file.is_file():
        raise MissingDictionaryError(
            "The reader's dictionary is not built. Run: python -m tools.tasks dictionary"
        )
    return zlib.decompress(file.read_bytes()).decode().split("\n")
