"""Reads a file's bytes as a list of words."""

import re
from typing import Literal, NotRequired, TypedDict

from thaibingo.shared.constants import MAX_WORDS
from thaibingo.shared.text import (
    MAX_GLOSS_LENGTH,
    MAX_WORD_LENGTH,
    clean_gloss,
    clean_word,
    visible_length,
)
from thaibingo.words.decoding import decode
from thaibingo.words.delimited import read_text
from thaibingo.words.headings import Label
from thaibingo.words.layout import Layout, find_layout
from thaibingo.words.limits import MAX_BYTES
from thaibingo.words.numbering import is_number, without_numbering
from thaibingo.words.refusals import Cause, WordListError
from thaibingo.words.rows import NotText, Row
from thaibingo.words.workbook import read_workbook

_GLOSSES: dict[Literal["meaning", "spoken"], Label] = {
    "meaning": Label.MEANING,
    "spoken": Label.SPOKEN,
}
_BLANK_MARKS = ("-", "–", "—")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)!)")
_GARBLED = re.compile(
    # Saved in a code page that lacks the letters.
    r"\ufffd|^\?[? ]*\?$|[A-Za-z]\?+[a-z]"
    # UTF-8 opened as Western or as Thai, and Thai opened as Western.
    "|à[¸¹]|á[º»]|Ã[¡-¿]|Æ[°¡]|(?:เ[ธน].?){3}|^[¡-û]{3,}$"
)


class Word(TypedDict):
    word: str
    meaning: NotRequired[str]
    spoken: NotRequired[str]


def read_words(data: bytes) -> list[Word]:
    """Raises WordListError. The content decides the format: a file's name may be wrong."""
    if len(data) > MAX_BYTES:
        raise WordListError(Cause.TOO_LARGE)
    rows = read_workbook(data) if data.startswith(b"PK\x03\x04") else read_text(decode(data))
    words = _collect(find_layout(rows))
    if not words:
        raise WordListError(Cause.NO_WORDS)
    return words


def _collect(layout: Layout) -> list[Word]:
    rows = [row for row in layout.rows if _has_word(row, layout)]
    typed = without_numbering([_cell(row, layout, Label.WORD) for row in rows])
    found: dict[str, tuple[int, Word]] = {}
    for row, text in zip(rows, typed, strict=True):
        word = _checked(clean_word(text), text, MAX_WORD_LENGTH, row)
        first_line, entry = found.setdefault(word.casefold(), (row.line, {"word": word}))
        if len(found) > MAX_WORDS:
            raise WordListError(Cause.TOO_MANY_WORDS, limit=MAX_WORDS)
        for key, label in _GLOSSES.items():
            cell = _cell(row, layout, label)
            if not cell or cell in _BLANK_MARKS:
                continue
            gloss = _checked(clean_gloss(cell), cell, MAX_GLOSS_LENGTH, row)
            if entry.setdefault(key, gloss).casefold() != gloss.casefold():
                raise WordListError(Cause.CONFLICT, word, line=row.line, first=first_line)
    return [entry for _, entry in found.values()]


def _has_word(row: Row, layout: Layout) -> bool:
    """A form's unused rows are numbered but empty. A meaning with no word is a mistake."""
    word = _cell(row, layout, Label.WORD)
    if word and not (is_number(word) and word.endswith((".", ")"))):
        return True
    if any(_cell(row, layout, label) for label in _GLOSSES.values()):
        raise WordListError(Cause.MISSING_WORD, row.text, line=row.line)
    return False


def _cell(row: Row, layout: Layout, label: Label) -> str:
    text = row.cells.get(layout.columns.get(label, -1), "")
    if isinstance(text, NotText) or _SPREADSHEET_ERROR.fullmatch(text):
        raise WordListError(Cause.NOT_TEXT, text, line=row.line)
    if _GARBLED.search(text):
        raise WordListError(Cause.GARBLED, text, line=row.line)
    return text


def _checked(cleaned: str | None, typed: str, limit: int, row: Row) -> str:
    if cleaned is not None:
        return cleaned
    if visible_length(typed) > limit:
        raise WordListError(Cause.TOO_LONG, typed, line=row.line, limit=limit)
    raise WordListError(Cause.BAD_MARKS, typed, line=row.line)
