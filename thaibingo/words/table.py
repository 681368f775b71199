"""A table with its header found, its columns' roles, and the rows that are no words left out."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from thaibingo.words.cells import SCRIPT_CHANGE
from thaibingo.words.headings import hinted_label
from thaibingo.words.numbering import without_numbering
from thaibingo.words.odd_rows import asides, header_of, headings
from thaibingo.words.refusals import Cause, WordListError
from thaibingo.words.roles import Column, Role, repeated, roles_of
from thaibingo.words.rows import Row, has_thai, language_of, mostly
from thaibingo.words.shaping import ONE_PHRASE, reshaped
from thaibingo.words.sounds import likeness

# A separator, two scripts, two Thai words, or Thai with markup.
_LEFT_UNCUT = re.compile(
    rf"[\w)][;|=]| [-–—] |\w: |\w,\w|{SCRIPT_CHANGE.pattern}"
    f"|^(?!(?:{ONE_PHRASE.pattern})$)[ก-๎]+ [ก-๎]+$|^(?=.*[ก-๎]).*[#%*|=<>@]"
)


@dataclass(slots=True)
class Table:
    """A row is named by its place in `rows`."""

    rows: list[Row]
    left_out: set[int]
    header: int | None = None
    # For each filled column, from the left.
    roles: dict[int, Role] = field(default_factory=dict)
    # Each has been given its likeliest answer. The one at None is about the columns.
    doubts: dict[int | None, WordListError] = field(default_factory=dict)

    @property
    def kept(self) -> dict[int, Row]:
        return {at: row for at, row in enumerate(self.rows) if at not in self.left_out}

    @property
    def names(self) -> dict[int, str]:
        """A lone name above several columns is only a title."""
        cells = {} if self.header is None else self.rows[self.header].cells
        is_title = len(cells) == 1 and mostly(len(row.cells) > 1 for row in self.kept.values())
        return {} if is_title else cells

    def columns(self, role: Role) -> list[int]:
        return [column for column in self.roles if self.roles[column] is role]

    def column(self, column: int) -> dict[int, str]:
        return {at: row.cells[column] for at, row in self.kept.items() if column in row.cells}

    def doubt(self, at: int, cause: Cause, value: str | None = None) -> None:
        self.doubts.setdefault(at, self.rows[at].error(cause, value))


def laid_out(rows: list[Row], roles: Sequence[Role] = ()) -> Table:
    rows = reshaped(rows)
    table = Table([replace(row, cells=dict(row.cells)) for row in rows], asides(rows))
    table.header, doubted = header_of(table.kept)
    if table.header is not None:
        # Two lists joined end to end repeat their header.
        names = rows[table.header].text
        table.left_out |= {at for at, row in enumerate(rows) if row.text == names and ", " in names}
        table.left_out.update(range(table.header + 1))
    is_sure = headings(table.kept, has_header=table.header is not None)
    table.left_out.update(is_sure)
    doubted += (at for at, row in enumerate(rows) if row.is_note and row.flaw)
    for at in (*doubted, *(at for at in is_sure if not is_sure[at])):
        table.doubt(at, Cause.TITLE_OR_WORD)
    _give_roles(table, roles)
    if not (words := table.columns(Role.WORD)):
        return table
    for column in {*words, min(words + table.columns(Role.MEANING))}:
        typed = table.column(column)
        for at, text in zip(typed, without_numbering([*typed.values()]), strict=True):
            table.rows[at].cells[column] = text
    _doubt_rows(table, table.column(words[0]))
    if not roles:
        _move_stray_meanings(table, table.column(words[0]))
    if not roles and not table.names:
        _doubt_words(table, table.column(words[0]))
    return table


def _give_roles(table: Table, chosen: Sequence[Role]) -> None:
    names, cells = table.names, dict[int, dict[int, str]]()
    for at, row in table.kept.items():
        for column, text in row.cells.items():
            cells.setdefault(column, {})[at] = text
    used = sorted({*names, *cells})
    if not cells:
        return
    widest = max(table.kept.values(), key=lambda row: len(row.cells))
    if chosen and (len(chosen) != len(used) or Role.WORD not in chosen):
        raise WordListError(Cause.WRONG_ROLES, widest.text, count=len(used))
    columns = [Column(c, cells.get(c, {}), hinted_label(names.get(c, ""))) for c in used]
    roles, cause = (dict(zip(used, chosen, strict=True)), None) if chosen else roles_of(columns)
    table.roles = {column: roles.get(column, Role.IGNORED) for column in used}
    if cause is Cause.UNCLEAR_COLUMNS:
        table.doubts[None] = widest.error(cause)
    elif cause:
        twice = (names[column] for column in repeated(columns))
        table.doubts[None] = table.rows[table.header or 0].error(cause, next(twice, None))


def _move_stray_meanings(table: Table, words: dict[int, str]) -> None:
    """In a row with no romanisation, the meaning comes one cell early."""
    for roman, meaning in product(table.columns(Role.ROMAN)[:1], table.columns(Role.MEANING)[:1]):
        for at, word in words.items():
            cells = table.rows[at].cells
            if max(cells) == roman < meaning and likeness(word, cells[roman]) <= 0.5:
                cells[meaning] = cells.pop(roman)


def _doubt_rows(table: Table, words: dict[int, str]) -> None:
    kept, names = table.kept, table.names
    has_glosses = mostly(len(row.cells) > 1 for row in kept.values())
    is_thai = any(map(has_thai, words.values()))
    for at, row in kept.items():
        last = max(row.cells)
        if row.flaw:
            table.doubt(at, row.flaw)
        elif names and last > max(names) and table.roles[last] is Role.IGNORED:
            table.doubt(at, Cause.EXTRA_CELL, row.cells[last])
        elif has_glosses and len(row.cells) == 1 and _LEFT_UNCUT.search(row.first):
            table.doubt(at, Cause.MIXED_SEPARATORS)
        elif is_thai and has_thai(row.text) and re.fullmatch("[A-Za-z ]+", words.get(at, "")):
            table.doubt(at, Cause.UNCLEAR_COLUMNS)


def _doubt_words(table: Table, words: dict[int, str]) -> None:
    """The last check on a layout that was not understood: words that are unlike each other."""
    languages = Counter(filter(None, map(language_of, words.values())))
    usual = ("", max(languages, key=languages.__getitem__, default=""))
    odd = [at for at, w in words.items() if language_of(w) not in usual or _LEFT_UNCUT.search(w)]
    is_mixed = len(odd) * 3.5 >= len(words) > 1 and len(odd) >= min(3, len(words))
    is_repetitive = len({table.rows[at].text for at in words}) > 2 * len(set(words.values())) > 2
    if is_mixed or is_repetitive:
        table.doubts.setdefault(None, table.rows[min(odd or words)].error(Cause.UNCLEAR_COLUMNS))
