"""Where a table's words begin, and what each column holds, for a single list with no doubts."""

from dataclasses import dataclass

from thaibingo.words.headings import Label
from thaibingo.words.odd_rows import header_of
from thaibingo.words.roles import Role
from thaibingo.words.rows import Row
from thaibingo.words.table import laid_out


@dataclass(frozen=True, slots=True)
class Layout:
    rows: list[Row]
    columns: dict[Label, int]


def find_layout(rows: list[Row]) -> Layout:
    table = laid_out(rows)
    for doubt in table.doubts.values():
        raise doubt
    used = [(column, role) for column, role in table.roles.items() if role is not Role.IGNORED]
    words = [column for column, role in used if role is Role.WORD]
    if len(words) > 1 and len(words) == len(used):
        cells = ((row, c) for row in table.kept.values() for c in words if c in row.cells)
        return Layout(
            [Row(row.line, {0: row.cells[c]}, False) for row, c in cells], {Label.WORD: 0}
        )
    return Layout([*table.kept.values()], {Label[role.name]: at for at, role in reversed(used)})


def find_header(rows: list[Row]) -> int | None:
    return header_of(dict(enumerate(rows)))[0]
