"""Reads running text: mends it, finds its words and numbers, and passes over the rest."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Literal, NamedTuple, TypeAlias

from thaibingo.shared.reading._meanings import Part, meanings_of, parts_of
from thaibingo.shared.reading._numbers import number_at, with_arabic_digits
from thaibingo.shared.reading._script import CLASSES, WORD_LETTERS
from thaibingo.shared.reading._segment import INITIALS, find_words
from thaibingo.shared.reading._shorthand import DAY_RANGE, mistyped_abbreviation, weekday
from thaibingo.shared.reading._tables import Abbreviation, Meanings, abbreviations, meanings
from thaibingo.shared.reading._verdict import Read, joined, weighed
from thaibingo.shared.reading._words import PHINTHU, read_word
from thaibingo.shared.text import tidy_word

PieceKind: TypeAlias = Literal["word", "number", "other"]

# No letter has so many marks, and mending a heap of them would take the square of its size.
_HEAP_OF_MARKS = re.compile("[^\\w\\s!-~]{64}(?=[^\\w\\s])")
# A PDF gives the ring of ำ as a space: ท างาน, น้ า, น ้า.
_LOST_RING = re.compile(
    "(?<=[ก-ฮ])(?: ([\u0e48-\u0e4b\uf70a-\uf70e]?)|([\u0e48-\u0e4b\uf70a-\uf70e]) )า"
)
# It also puts a space where no word can end.
_SPACE_IN_A_SYLLABLE = re.compile("(?<=[เ-ไ\u0e31]) (?=[ก-ฮ])|(?<=\u0e31[\u0e48-\u0e4b]) (?=[ก-ฮ])")
_THAI = re.compile(f"(?:[{WORD_LETTERS}{PHINTHU}]\\.?|ฯ)+")
_REPEAT = re.compile("(?: ?ๆ)+")
# A last letter that is drawn out in chat: มากกกก. Some meet thrice between words: ระบบบริการ.
_DRAWN_OUT = re.compile(
    "([ก-ฮ])\\1{2,20}(?:(?![ก-ๅ\u0e47-\u0e4c])|(?<=[กยวดม])(?![ะ-\u0e3a\u0e47-\u0e4c]))"
)
_CONSONANT = re.compile("[ก-ฮ]")
# สระ is sà-rà, a vowel, or sà, a pool or washing hair. The rest of its line may tell which.
_VOWEL_OR_POOL = "สระ"
_OF_VOWELS = re.compile(
    "เสียง|พยัญชนะ|วรรณยุกต์|ภาษา|อักษร|สะกด|อ่าน|เขียน"
    f"|สระ ?[เ-ไ]?อ[ะ-\u0e39]?(?![{WORD_LETTERS}])"  # a vowel's name: สระอา
)
_OF_POOLS_OR_HAIR = re.compile("น้ำ|ว่าย|ลึก|ตื้น|โรงแรม|ลงสระ|ตัด|ซอย|ไดร์|เป่า|แชมพู")
_POOL: Meanings = {"en": "pool; wash hair", "vi": "hồ, bể; gội"}


class Piece(NamedTuple):
    text: str
    kind: PieceKind
    read: Read | None = None
    # What a voice should say, where that is not the text.
    spoken: str = ""
    meanings: Meanings | None = None
    # Of a compound that has no meanings of its own.
    parts: tuple[Part, ...] = ()
    # A number's, in Arabic digits.
    value: str = ""
    # An abbreviation's full form.
    full: str = ""


def read_line(line: str) -> list[Piece]:
    """The pieces' texts make up the whole line, as it is mended."""
    line = _mended(line)
    pieces: list[Piece] = []
    for is_other, group in groupby(_pieces(line), lambda piece: piece.kind == "other"):
        found = list(group)
        pieces += [Piece("".join(each.text for each in found), "other")] if is_other else found
    if len(pieces) > 1 and _VOWEL_OR_POOL in line:
        meant = _vowel_or_pool(line)
        return [meant if piece.text == _VOWEL_OR_POOL else piece for piece in pieces]
    return pieces


def _vowel_or_pool(line: str) -> Piece:
    vowel = _word_piece(_VOWEL_OR_POOL)
    is_vowel, is_pool = bool(_OF_VOWELS.search(line)), bool(_OF_POOLS_OR_HAIR.search(line))
    if is_vowel == is_pool:
        return vowel._replace(read=None)
    if is_vowel:
        return vowel
    return Piece(_VOWEL_OR_POOL, "word", read_word(_VOWEL_OR_POOL, "สะ"), "สะ", _POOL)


def _mended(line: str) -> str:
    ringed = _LOST_RING.sub("\\1\\2\u0e33", line)
    stretches = (ringed[start:end] for start, end in pairwise(_cuts(ringed)))
    return _SPACE_IN_A_SYLLABLE.sub("", "".join(map(tidy_word, stretches)))


def _cuts(line: str) -> list[int]:
    return [0, *(heap.end() for heap in _HEAP_OF_MARKS.finditer(line)), len(line)]


def _pieces(line: str) -> Iterator[Piece]:
    at = 0
    for days in DAY_RANGE.finditer(line):
        first, dash, last = days.groups()
        yield from _words_and_numbers(line[at : days.start()])
        yield _abbreviated(first, weekday(first))
        yield Piece(dash, "other")
        yield _abbreviated(last, weekday(last))
        at = days.end()
    yield from _words_and_numbers(line[at:])


def _words_and_numbers(line: str) -> Iterator[Piece]:
    arabic, at = with_arabic_digits(line), 0
    while at < len(line):
        if number := number_at(arabic, at):
            read = joined(filter(None, map(weighed, number.words)))
            spoken = "".join(number.words)
            yield Piece(line[at : number.end], "number", read, spoken, value=number.value)
            at = number.end
        elif run := _THAI.match(line, at):
            after_number, at = line[max(at - 2, 0) : at].rstrip()[-1:].isdigit(), run.end()
            if short := mistyped_abbreviation(run[0], after_number=after_number):
                yield _abbreviated(run[0], short)
                continue
            words = _split_into_words(run[0])
            if words[-1] != "." and (repeat := _REPEAT.match(line, at)):
                words[-1], at = words[-1] + repeat[0], repeat.end()
            yield from map(_word_piece, words)
        else:
            yield Piece(line[at], "other")
            at += 1


def _split_into_words(run: str) -> list[str]:
    if run in abbreviations() or (INITIALS.fullmatch(run) and not _is_a_last_word(run)):
        return [run]
    words: list[str] = []
    start = 0
    for drawn in (*_DRAWN_OUT.finditer(run), None):
        words += (
            each.text for each in find_words(run[start : drawn.start() + 1 if drawn else None])
        )
        if drawn:
            words[-1], start = words[-1] + drawn[0][1:], drawn.end()
    for at in range(1, len(words)):
        if words[at] == "ฯ" and words[at - 1][-1:] not in ".ฯ":
            words[at - 1], words[at] = words[at - 1] + "ฯ", ""
    return list(filter(None, words))


def _is_a_last_word(run: str) -> bool:
    """คน. ends a sentence, and ผบ. is short for something."""
    return run[:-1] in meanings()


def _abbreviated(text: str, short: Abbreviation) -> Piece:
    read = read_word(short.spoken)
    return Piece(text, "word", read, short.spoken, short.meanings, full=short.full)


@lru_cache(maxsize=4096)
def _word_piece(text: str) -> Piece:
    if short := abbreviations().get(text):
        return _abbreviated(text, short)
    if not _CONSONANT.search(text):
        return Piece(text, "other")
    if INITIALS.fullmatch(text) and (letters := [c + "อ" for c in text if c in CLASSES]):
        spoken = " ".join(letters)
        return Piece(text, "word", read_word(spoken), spoken, meanings_of(text))
    word = _DRAWN_OUT.sub("\\1", text).replace(PHINTHU, "")
    meant = meanings_of(word)
    parts = () if meant else tuple(parts_of(word))
    return Piece(text, "word", read_word(word), word if word != text else "", meant, parts)
