"""The table that text and workbooks are both read into."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from thaibingo.shared.constants import MAX_WORDS
from thaibingo.shared.text import tidy_word
from thaibingo.words.limits import MAX_FILLED_CELLS
from thaibingo.words.refusals import Cause, WordListError

# Far past every limit, so a cut cell is still refused as too long.
_LONGEST_CELL = 1000
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_RULE = re.compile(r":?[-=_*]{3,}:?")
_THAI = re.compile("[ก-๛]")


class NotText(str):
    """A date or an uncalculated formula: harmless, unless its column is used."""


@dataclass(frozen=True, slots=True)
class Row:
    """Never empty: a blank line shows only as `after_gap` on the next row."""

    line: int
    cells: dict[int, str]
    after_gap: bool

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))

    @property
    def text(self) -> str:
        return ", ".join(self.cells.values())


def tidy_rows(lines: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    rows: list[Row] = []
    filled, after_gap = 0, False
    for line, typed in lines:
        written = [(column, cell) for column, cell in enumerate(typed) if cell.strip()]
        filled += len(written)
        if filled > MAX_FILLED_CELLS:
            raise WordListError(Cause.TOO_MANY_WORDS, limit=MAX_WORDS)
        cells = {column: text for column, cell in written if (text := _tidy_cell(cell))}
        if cells:
            rows.append(Row(line, cells, after_gap))
        after_gap = not cells
    return rows


def has_thai(text: str) -> bool:
    return _THAI.search(text) is not None


def _tidy_cell(cell: str) -> str:
    if isinstance(cell, NotText):
        return cell
    text = _BOLD.sub(r"\1", _TERMINAL_COLOUR.sub("", cell.strip()[:_LONGEST_CELL]))
    return "" if _RULE.fullmatch(text) else tidy_word(text)
