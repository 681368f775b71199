"""Our own tables of words, which are model-written. Each is opened on first use."""

from functools import cache
from typing import NamedTuple, TypedDict

from thaibingo.shared.reading._script import read_rows

_UNSETTLED = "?"


class Meanings(TypedDict):
    """Senses are parted by "; ", the commonest first."""

    en: str
    vi: str


class Abbreviation(NamedTuple):
    full: str
    # The full form, or the names of its letters.
    spoken: str
    meanings: Meanings


@cache
def meanings() -> dict[str, Meanings]:
    return {row["word"]: {"en": row["en"], "vi": row["vi"]} for row in read_rows("meanings.tsv")}


@cache
def known_words() -> dict[str, list[str]]:
    """Where the rules and the dictionary fail: each word, respelled syllable by syllable."""
    rows = read_rows("known-words.tsv")
    return {row["word"]: row["said"].split("-") for row in rows if row["said"] != _UNSETTLED}


@cache
def unsettled_words() -> frozenset[str]:
    """Those with no one reading: loanwords that speakers differ on, and stems that stand alone."""
    rows = read_rows("known-words.tsv")
    return frozenset(row["word"] for row in rows if row["said"] == _UNSETTLED)


@cache
def abbreviations() -> dict[str, Abbreviation]:
    return {
        row["short"]: Abbreviation(
            row["full"], row["said"] or row["full"], {"en": row["en"], "vi": row["vi"]}
        )
        for row in read_rows("abbreviations.tsv")
    }
