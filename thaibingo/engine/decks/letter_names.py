"""Which letters a speech recogniser's text may mean."""

import re

from thaibingo.shared.letters import LETTERS, Letter
from thaibingo.shared.text import tidy
from thaibingo.shared.types import Symbol

_NOT_THAI = re.compile("[^\u0e01-\u0e5b]")
_POLITE_ENDING = re.compile("(นะ)?(ครับ|ค่ะ|คะ|จ้ะ)$")


def letters_called(heard: str) -> list[Symbol]:
    return list(_LETTERS_BY_NAME.get(_POLITE_ENDING.sub("", _squeeze(heard)), ()))


def _squeeze(text: str) -> str:
    return _NOT_THAI.sub("", tidy(text))


def _names(letter: Letter) -> set[str]:
    first, *rest = letter.spoken.split()
    if letter.kind == "consonant":
        keywords = (letter.name.split()[1], rest[0])
        heads = ("", letter.glyph, f"{letter.glyph}อ", first, first[0])
        bare = {first, first[0], letter.glyph, f"{letter.glyph}อ"}
        return {head + keyword for head in heads for keyword in keywords} | bare
    names = {letter.name, letter.spoken}
    if letter.kind == "vowel":
        # "ไอ" alone is either ไอ, and ไม้ม้วน or ไม้มลาย tells which.
        written = letter.name.removeprefix("สระ")
        keyword = written[written.find("ไม้") :] if len(rest) > 1 else written
        tails = {rest[0], "".join(rest), rest[-1], written, keyword, rest[0] + keyword}
        names |= {head + tail for head in ("", "สระ", first) for tail in tails}
    return names


def _index() -> dict[str, list[Symbol]]:
    index: dict[str, list[Symbol]] = {}
    for letter in LETTERS.values():
        for name in set(map(_squeeze, _names(letter))):
            index.setdefault(name, []).append(letter.glyph)
    return index


_LETTERS_BY_NAME = _index()
