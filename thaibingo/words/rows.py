"""The table that text and workbooks are both read into."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from thaibingo.shared.text import tidy_word
from thaibingo.words.limits import check_size
from thaibingo.words.refusals import Cause, WordListError

# Far past every limit, so a cut cell is still refused as too long.
_LONGEST_CELL = 1000
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_EMPHASIS = re.compile(r"(?<!\w)(\*\*|[*`]|__?)(\w[^*`_]*)\1(?!\w)")
_LINK = re.compile(r"\[([^\[\]]+)\]\(https?:[^()\s]*\)")
_BARE_LINE_END = re.compile('(?<![,;:."-])\n')
_RULE = re.compile(r":?[-=_*+]{3,}:?")
_THAI = re.compile("[ก-๛]")
_VIETNAMESE = re.compile("[à-ãèéêìíò-õùúýăđĩũơưẠ-ỹ]", re.IGNORECASE)
_UNMARKED_VIETNAMESE = re.compile(
    "(?:(?:ngh?|[cgknpt]h|tr|[bcdghklmnqrstvx])?[aeiouy]{1,3}(?:ch|n[gh]|[cmnpt])?(?: |$))+"
)
PICTURE = re.compile(
    "[\u231a-\u23ff\u2600-\u2775\u2b1b-\u2b55\U0001f170-\U0001faff][\u200d\ufe0f\u2600-\u2775\U0001f170-\U0001faff]*"
)


class NotText(str):
    """A date or an uncalculated formula: harmless, unless its column is used."""


@dataclass(frozen=True, slots=True)
class Row:
    """Never empty: a blank line shows only as `after_gap` on the next row."""

    line: int
    cells: dict[int, str]
    after_gap: bool
    # A comment, or other text that the file itself sets apart from the list.
    is_note: bool = False
    # Whether a number or a bullet was taken off its first cell.
    had_marker: bool = False
    # Why its cells may not be what was meant.
    flaw: Cause | None = None

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))

    @property
    def text(self) -> str:
        return ", ".join(self.cells.values())

    def error(self, cause: Cause, value: str | None = None) -> WordListError:
        quoted = None if cause is Cause.BAD_QUOTES else value or self.text
        return WordListError(cause, quoted, line=self.line)


def tidy_rows(lines: Iterable[tuple[int, Sequence[str]]], *, keep_lines: bool = False) -> list[Row]:
    rows: list[Row] = []
    filled, after_gap = 0, False
    for line, typed in lines:
        written = [(column, cell) for column, cell in enumerate(typed) if cell.strip()]
        filled += len(written)
        check_size(filled, len(rows) + 1)
        cells = {column: text for column, cell in written if (text := _tidy_cell(cell, keep_lines))}
        if cells:
            rows.append(Row(line, cells, after_gap))
        after_gap = not cells
    return rows


def has_thai(text: str) -> bool:
    return _THAI.search(text) is not None


def language_of(text: str) -> str:
    """One of "th", "vi", "other", or "" for what could be Vietnamese or not, such as “ban”."""
    if has_thai(text) or _VIETNAMESE.search(text):
        return "th" if has_thai(text) else "vi"
    is_unsure = _UNMARKED_VIETNAMESE.fullmatch(text[:60].lower()) or not any(map(str.isalpha, text))
    return "" if is_unsure else "other"


def mostly(signs: Iterable[object]) -> bool:
    held = [bool(sign) for sign in signs]
    return sum(held) * 2 > len(held)


def _tidy_cell(cell: str, keep_lines: bool) -> str:
    if isinstance(cell, NotText):
        return cell
    text = _EMPHASIS.sub(r"\2", _TERMINAL_COLOUR.sub("", cell.strip()[:_LONGEST_CELL]))
    text = "" if _RULE.fullmatch(text) else _LINK.sub(r"\1", text)
    lines = filter(None, map(tidy_word, text.splitlines() if keep_lines else [text]))
    # A second line that stays in its cell is most often a second meaning.
    return _BARE_LINE_END.sub(",\n", "\n".join(lines))
