"""The words that the rules can't read, from data/irregular-words.tsv.

A row has the word and its respelling, both cut into syllables by "|". An empty written piece is
a linking syllable, which says the letter before it again. `place` is "alone" for a word that
counts only when it stands by itself, and "first" for a form that it takes before another word.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise

from thaibingo.shared.reading._english import english_respelling
from thaibingo.shared.reading._script import CLASSES, read_rows
from thaibingo.shared.reading._shapes import Unit, bare, read_syllable
from thaibingo.shared.reading._syllable import Syllable

_LAST_LETTER = re.compile("[ก-ฮ][^ก-ฮ]?$")
_ENDS_A_STEM = frozenset("รษฏฐฑฒณฬ")


def _by_first_letters() -> dict[str, list[tuple[str, str, str, str]]]:
    index: dict[str, list[tuple[str, str, str, str]]] = {}
    for row in read_rows("irregular-words.tsv"):
        word = row["written"].replace("|", "")
        entry = (word, row["written"], row["said"], row.get("place", ""))
        index.setdefault(word[:2], []).append(entry)
    return index


_WORDS = _by_first_letters()


def listed_at(text: str, start: int) -> Iterator[Unit]:
    if not start and (said := english_respelling(text)) and read_syllable(said):
        yield Unit(0, len(text), 5, _syllables(text, said), "listed")
    for word, written, said, place in _WORDS.get(text[start : start + 2], ()):
        end = start + len(word)
        if not text.startswith(word, start) or (place == "alone" and word != text):
            continue
        if place != "first" or end < len(text):
            cost = 2 if place else 4
            yield Unit(start, end, cost, _syllables(written, said), "listed", _cuts(written))


def _cuts(written: str) -> tuple[int, ...]:
    """A lone letter stays with what follows it, unless it ends a stem, as ร does in โทรทัศน์."""
    pieces = [piece for piece in written.split("|") if piece]
    ends = accumulate(map(len, pieces))
    return tuple(
        end
        for end, before, (piece, after) in zip(ends, ["", *pieces], pairwise(pieces), strict=False)
        if after not in _ENDS_A_STEM and len(before if piece == "ร" else piece) > 1
    )


@cache
def _syllables(written: str, said: str) -> tuple[Syllable, ...]:
    syllables: list[Syllable] = []
    for piece, respelling in zip(written.split("|"), said.split("|"), strict=True):
        text = piece or _LAST_LETTER.findall(syllables[-1].text)[0]
        sound = read_syllable(respelling)
        assert sound, f"{respelling} in {said} is not one syllable"
        regular = bare(text) if text in CLASSES else read_syllable(text)
        if text == "อ" + respelling[1:] and sound.leader:
            syllables.append(replace(sound, text=text, leader="อ"))
        elif regular and regular.ipa == sound.ipa:
            syllables.append(regular)
        else:
            syllables.append(replace(sound, text=text, said=respelling, source="irregular"))
    return tuple(syllables)
