"""Gives a table one word to a row, and one thing to a cell, where no separator has done it."""

import re
from dataclasses import replace
from itertools import product

from thaibingo.shared.constants import MAX_WORDS
from thaibingo.words._cells import with_cells_cut, with_romanisation_cut
from thaibingo.words.headings import is_title
from thaibingo.words.numbering import without_marker
from thaibingo.words.refusals import Cause, WordListError
from thaibingo.words.rows import Row, has_thai, language_of

_LINES_FOR_A_WORD = (2, 3, 4)


def reshaped(rows: list[Row]) -> list[Row]:
    if len({row.text for row in rows}) > (max(_LINES_FOR_A_WORD) + 1) * MAX_WORDS:
        raise WordListError(Cause.TOO_MANY_WORDS, limit=MAX_WORDS)
    rows = with_cells_cut([_without_marker(row) for row in rows])
    return with_romanisation_cut(_folded(_unfolded(rows)))


def _without_marker(row: Row) -> Row:
    if (text := without_marker(row.first)) == row.first:
        return row
    return replace(row, cells=row.cells | {min(row.cells): text}, had_marker=True)


def _unfolded(rows: list[Row]) -> list[Row]:
    """Thai puts no space inside a word, so a line of three or more is a row of words."""
    thai = {at: row.first for at, row in enumerate(rows) if has_thai(row.first)}
    runs = {
        at: re.split(r"\s(?=[ก-ฮเ-ไ])", text) for at, text in thai.items() if not is_title(text)
    }
    counts = [len(words) for words in runs.values()]
    if any(len(r.cells) > 1 for r in rows) or max([0, *counts]) < 3 or sum(counts) < 2 * len(runs):
        return rows
    return [
        replace(row, cells={0: word}, after_gap=row.after_gap and not nth)
        for at, row in enumerate(rows)
        for nth, word in enumerate(runs.get(at, [row.first]))
    ]


def _folded(rows: list[Row]) -> list[Row]:
    """A word on several lines shows as languages that take turns."""
    listed = [row for row in rows if len(row.cells) > 1 or not is_title(row.first)]
    has_title = len(listed) > 1 and listed[1].after_gap
    for body, lines in product((listed, listed[has_title:]), _LINES_FOR_A_WORD):
        turns = [body[start::lines] for start in range(lines)]
        if len(body) % lines == 0 and len(body) > lines and _take_turns(turns):
            width, taken = 1 + max(max(row.cells) for row in body), set(map(id, body))
            words = [_joined(word, width) for word in zip(*turns, strict=True)]
            return sorted([*words, *(r for r in rows if id(r) not in taken)], key=lambda r: r.line)
    return rows


def _take_turns(turns: list[list[Row]]) -> bool:
    found = [{language_of(row.first) for row in turn} for turn in turns]
    if sum(any(len(row.cells) > 1 for row in turn) for turn in turns) > 1:
        return False
    if thai := [each for each in found if "th" in each]:
        return len(thai) < len(found) and all(each == {"th"} for each in thai)
    return all([each - {""} for each in found].count({language}) for language in ("vi", "other"))


def _joined(lines: tuple[Row, ...], width: int) -> Row:
    cells = {at * width + c: text for at, row in enumerate(lines) for c, text in row.cells.items()}
    return replace(lines[0], cells=cells)
