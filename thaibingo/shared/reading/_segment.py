"""Finds the words in Thai that has no spaces: the likeliest ones, by how often each is used."""

import re
from collections.abc import Iterator
from functools import cache
from math import log
from typing import NamedTuple

from thaibingo.shared.reading._dictionary import words_at
from thaibingo.shared.reading._script import is_edge, word_set
from thaibingo.shared.reading._shapes import units_at
from thaibingo.shared.reading._tables import abbreviations, known_words, meanings

# A word costs the logarithm of its rarity in the corpus, and a little more, so that few are best.
_WORD = log(33_000_000) + 1
# The least uses that a word counts as having: with a meaning, and with a respelling.
_MEANT_USES, _RESPELLED_USES = 400, 20
# What the corpus counts and no dictionary lists is, if this short, mostly a piece of a name.
_LONGEST_FRAGMENT = 4
# A syllable of an unknown word, and letters that spell nothing.
_UNKNOWN, _STRAY = _WORD + 4, _WORD + 14
# What only the corpus has is mostly names, and the name มาเรียน must not hide มา and เรียน.
_UNLISTED = 4
# Thai seldom ends a sentence with one, so ชม. is more likely an abbreviation than the word ชม.
_FULL_STOP = 6
# Wherever these letters meet they are the word, though the counts favour ข้างหน้า and ต่าง.
_FIRM_WORDS, _FIRM_USES = word_set("หน้าต่าง แม่ค้า พ่อค้า มากว่า ต้องการ"), 200_000
# Initials that no table has. They cost more than two abbreviations that one does.
INITIALS = re.compile("(?:[ก-ฮ]{1,3}\\.){1,8}")
_UNKNOWN_INITIALS = _UNKNOWN + 3


class Found(NamedTuple):
    text: str
    is_known: bool


def find_words(run: str, *, as_parts: bool = False) -> list[Found]:
    """They make up `run`. With `as_parts`, it is not itself taken for a word."""
    # For each place: the cost of getting there, where the last word began, and if it is known.
    best: dict[int, tuple[float, int, bool]] = {0: (0, 0, True)}
    for start in range(len(run)):
        if start not in best:
            continue
        for end, cost, is_known in _candidates(run, start):
            total = best[start][0] + cost
            if as_parts and end - start == len(run) and cost != _STRAY:
                continue
            if (end not in best or total < best[end][0]) and is_edge(run, end):
                best[end] = (total, start, is_known)
    words: list[Found] = []
    end = len(run)
    while end:
        _, start, is_known = best[end]
        while not is_known and not best[start][2]:
            start = best[start][1]
        words.append(Found(run[start:end], is_known))
        end = start
    return words[::-1]


def _candidates(run: str, start: int) -> Iterator[tuple[int, float, bool]]:
    if run[start] in ".ฯ":
        yield start + 1, _FULL_STOP if run[start] == "." else 0, True
    begins_anew = not start or run[start - 1] == "."
    if begins_anew and (initials := INITIALS.match(run, start)):
        yield initials.end(), _UNKNOWN_INITIALS, True
    for end, (uses, sounds) in words_at(run, start):
        is_known = bool(sounds or _own_prefixes().get(run[start:end]))
        # What the corpus lacks may be a phrase, and the longer it is the better its words will do.
        cost = _WORD - log(uses) if uses else _WORD + end - start
        cost += 0 if is_known else _UNLISTED
        yield end, cost, is_known or end - start > _LONGEST_FRAGMENT
    end = start + 1
    while end <= len(run) and (own_uses := _own_prefixes().get(run[start:end])) is not None:
        # Within a run, one letter and a full stop are the end of a sentence.
        if own_uses and (begins_anew or run[start + 1 : end] != "."):
            yield end, _WORD - log(own_uses), True
        end += 1
    for unit in units_at(run[start : start + 12], 0):
        yield start + unit.end, _UNKNOWN + (unit.cost - 10) / 4, False
    yield next(at for at in range(start + 1, len(run) + 1) if is_edge(run, at)), _STRAY, False


@cache
def _own_prefixes() -> dict[str, int]:
    """Every way that a word of our own tables begins: its uses, or 0 if it is not yet a word."""
    words = dict.fromkeys(known_words(), _RESPELLED_USES)
    words |= dict.fromkeys([*meanings(), *abbreviations()], _MEANT_USES)
    words |= dict.fromkeys(_FIRM_WORDS, _FIRM_USES)
    for word in list(words):
        while (word := word[:-1]) and word not in words:
            words[word] = 0
    return words
