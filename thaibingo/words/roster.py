"""A class list as a table, with the columns and rows that most likely hold its pupils' names."""

import re
from dataclasses import replace
from itertools import compress, takewhile
from statistics import median
from typing import TypedDict

from thaibingo.words import register_terms as terms
from thaibingo.words.limits import check_size
from thaibingo.words.numbering import without_marker
from thaibingo.words.rows import PICTURE, Row, has_thai, mostly
from thaibingo.words.source import Source

_MOST_COLUMNS = 40
_MOST_ROWS_ABOVE_A_HEADER = 20
_LONGEST_HEADING = 60
_ADDRESS = re.compile(r"<?[^\s<]{1,64}@[^\s>]+>?")
# A line copied from a PDF has its numbers and its date in the name's cell.
_FIGURES = re.compile(r"^(?:\S*\d\S* (?:[-–] )?)+| \d+[/.-]\d+[/.-]\d+.*| \d{5}.*")
_BETWEEN_NAMES = re.compile(r"[,;] ?| (?:and|&|và) | และ")


class RosterColumn(TypedDict):
    heading: str
    isName: bool
    # Where a pupil has one, it stands in for the name's other columns.
    isNickname: bool


class RosterRow(TypedDict):
    cells: list[str]
    isKept: bool


class Roster(TypedDict):
    sheets: list[str]
    sheet: str
    # Only those that could hold a name.
    columns: list[RosterColumn]
    rows: list[RosterRow]
    # Whether each cell is another pupil.
    isApart: bool
    # Whether the columns were chosen with no heading to go by.
    isUnsure: bool


def roster_of(data: bytes | str, sheet: str | None = None) -> Roster:
    source = Source.of(data, sheet)
    headings, rows = _under_header([row for row in source.rows if not row.is_note])
    rows = _blocks_stacked(headings, rows) if headings else _one_a_line(rows)
    names = _without_sexes([{c: _name_in(text) for c, text in row.cells.items()} for row in rows])
    are_pupils = _are_pupils(rows, names)
    columns = _text_columns(list(compress(names, are_pupils)), headings)
    named = _named_columns(columns, headings)
    is_typed = isinstance(data, str) and "\t" not in data and ("," in data or ";" in data)
    # “Lee, Ann” on every line is a register, and not two pupils to a line.
    are_pairs = len(rows) > 2 and all(len(row.cells) == 2 for row in rows)
    is_apart = is_typed and len(columns) > 1 and not (headings or are_pairs)
    is_apart &= not any(map(_has_figure, rows))
    chosen = named or (list(columns) if is_apart else _likely_columns(columns))
    # A Vietnamese given name is said last, wherever its column stands.
    last = max(chosen, default=0) + 0.5
    order = sorted(columns, key=lambda c: last if headings.get(c, "").lower() == "tên" else c)
    return {
        "sheets": source.sheets,
        "sheet": source.sheet,
        "columns": [
            {
                "heading": (heading := headings.get(c, "")),
                "isName": c in chosen,
                "isNickname": terms.NICKNAME_HEADING.match(heading) is not None,
            }
            for c in order
        ],
        "rows": [
            {"cells": cells, "isKept": is_pupil}
            for each, is_pupil in zip(names, are_pupils, strict=True)
            if any(cells := [each.get(c, "") for c in order])
        ],
        "isApart": is_apart,
        "isUnsure": not named and len(columns) > 1,
    }


def _is_name_heading(text: str) -> bool:
    return len(text) < _LONGEST_HEADING and bool(
        terms.NICKNAME_HEADING.match(text) or terms.NAME_HEADING.fullmatch(text)
    )


def _under_header(rows: list[Row]) -> tuple[dict[int, str], list[Row]]:
    """A header may take two rows, and come again on each page."""

    def is_header(row: Row) -> bool:
        is_named = any(_is_name_heading(text) and len(text) > 3 for text in row.cells.values())
        is_numbers = len(row.cells) > 1 and terms.NUMBER_HEADING.fullmatch(row.first)
        is_vietnamese = {"họ", "tên"} & {text.lower() for text in row.cells.values()}
        return bool(is_named or is_numbers or is_vietnamese) and not row.first[0].isdigit()

    found = [at for at, row in enumerate(rows[:-1][:_MOST_ROWS_ABOVE_A_HEADER]) if is_header(row)]
    if not found:
        return {}, rows
    # “รายชื่อนักเรียน” may be the title above the header.
    top = next((at for at in found if len(rows[at].cells) > 1), found[0])
    header = list(takewhile(is_header, rows[top:-1]))
    headings = {c: text.replace(",\n", " ") for row in header for c, text in row.cells.items()}
    below = [row for row in rows[top + len(header) :] if all(row.cells != h.cells for h in header)]
    if len(headings) > 1:
        return headings, below
    # A lone heading may be a pupil's name, so what is above it is still offered.
    return {}, [*(replace(row, is_note=True) for row in rows[:top]), *below]


def _blocks_stacked(headings: dict[int, str], rows: list[Row]) -> list[Row]:
    """A long class is printed in blocks side by side, which repeat the header."""
    first = min(headings)
    starts = [c for c, text in headings.items() if text == headings[first]]
    if len(starts) == 1:
        return rows
    width = starts[1] - first
    blocks = [
        (row, {c - start + first: t for c, t in row.cells.items() if 0 <= c - start < width})
        for start in starts[:_MOST_COLUMNS]
        for row in rows
    ]
    return [replace(row, cells=cells) for row, cells in blocks if cells]


def _one_a_line(rows: list[Row]) -> list[Row]:
    """A lone line is a sentence of names, unless it is one row of a register."""
    if len(rows) != 1 or (len(rows[0].cells) > 1 and _has_figure(rows[0])):
        return rows
    names = [name for cell in rows[0].cells.values() for name in _BETWEEN_NAMES.split(cell)]
    # Thai parts names with spaces alone. Two words are one pupil's full name.
    words = _name_in(names[0]).split()
    if len(names) == 1 and len(words) > (2 if all(map(has_thai, words)) else 5):
        names = words
    check_size(len(names))
    return [Row(1, {0: name}, False) for name in names if name and not _is_label(name, rows[0])]


def _is_label(text: str, row: Row) -> bool:
    return text == row.first and len(row.cells) > 1 and _is_name_heading(text) and len(text) > 3


def _has_figure(row: Row) -> bool:
    """In its first cell, or as a whole date."""
    return row.first.lstrip("(#")[:1].isdigit() or any(
        re.fullmatch(r"\d+[/.-]\d+[/.-]\d+|[A-Z]*\d{3,}", text) for text in row.cells.values()
    )


def _are_pupils(rows: list[Row], names: list[dict[int, str]]) -> list[bool]:
    """In a register a pupil has a number or a date, or is a newcomer written just below one."""
    figured = [len(row.cells) for row in rows if _has_figure(row)]
    is_register, found = len(figured) * 4 >= len(rows), [False]
    usual = median(figured or [0])
    signs = [[terms.NOT_A_PUPIL.search(text) for text in each.values() if text] for each in names]
    # Each row may begin with its class or its code.
    is_prefixed = mostly(each[0] and not all(each) for each in signs if each[1:])
    for row, each in zip(rows, signs, strict=True):
        is_newcomer = found[-1] and not row.after_gap and len(row.cells) >= usual - 2
        is_listed = not is_register or _has_figure(row) or is_newcomer
        is_title = row.is_note or all(each if is_prefixed else each[:1])
        found.append(is_listed and not is_title)
    return found[1:]


def _name_in(cell: str) -> str:
    text = without_marker(" ".join(_ADDRESS.sub("", cell).replace(",", " ").split()))
    name = terms.TITLE.sub("", _FIGURES.sub("", text)).strip('" ')
    return name if any(map(str.isalpha, name)) or PICTURE.search(name) else ""


def _without_sexes(names: list[dict[int, str]]) -> list[dict[int, str]]:
    """“Nam” ends many a name. It is a sex where nearly every line ends in one, and they differ."""
    ends = [each.get(0, "").rpartition(" ") for each in names]
    sexes = [end for name, _, end in ends if name and terms.SEX.fullmatch(end.strip("()"))]
    if len(set(sexes)) < 2 or len(sexes) * 2 <= len(names):
        return names
    return [
        each | {0: name} if name and end in sexes else each
        for each, (name, _, end) in zip(names, ends, strict=True)
    ]


def _text_columns(rows: list[dict[int, str]], headings: dict[int, str]) -> dict[int, list[str]]:
    """Not numbers, codes, ticks or sexes."""
    cells: dict[int, list[str]] = {}
    for row in rows:
        for column, text in row.items():
            cells.setdefault(column, []).extend([text] if text else [])
    filled = [column for column in sorted(cells) if cells[column]]
    useful = [c for c in filled if _is_name_heading(headings.get(c, "")) or not _is_code(cells[c])]
    return {column: cells[column] for column in (useful or filled[:1])[:_MOST_COLUMNS]}


def _is_code(texts: list[str]) -> bool:
    return all(terms.SEX.fullmatch(text) or re.fullmatch(r".|\S*\d\S*", text) for text in texts)


def _named_columns(columns: dict[int, list[str]], headings: dict[int, str]) -> list[int]:
    """A heading that was merged over several columns leaves the others' empty."""
    above = {c: headings.get(max((h for h in headings if h <= c), default=c), "") for c in columns}
    named = [column for column in columns if _is_name_heading(above[column])]

    def is_part_of(column: int, other: int) -> bool:
        whole = f" {' '.join(columns[other])} "
        is_longer = len(whole) > len(" ".join(columns[column])) + 2
        is_nickname = terms.NICKNAME_HEADING.match(above[column])
        return (
            is_longer and not is_nickname and all(f" {text} " in whole for text in columns[column])
        )

    # “First name” beside “Full name” would be said twice.
    named = [c for c in named if not any(is_part_of(c, other) for other in named)]
    # So would a name that is given in two scripts.
    scripts = [mostly(map(has_thai, columns[column])) for column in named]
    return [column for column, script in zip(named, scripts, strict=True) if script == scripts[0]]


def _likely_columns(columns: dict[int, list[str]]) -> list[int]:
    """The first that differs from row to row, and the next if it could be the name's other half."""
    fullest = max(map(len, columns.values()), default=0)
    full = [c for c, texts in columns.items() if len(texts) * 2 > fullest]
    varied = [c for c in full if len(set(columns[c])) > 1 or fullest < 2] or full
    if len(varied) < 2 or varied[1] != varied[0] + 1:
        return varied[:1]
    first, second = columns[varied[0]], columns[varied[1]]
    is_whole = mostly(len(text.split()) > (1 if has_thai(text) else 2) for text in first)
    is_category = len(set(second)) * 2 <= len(second) or "Kinh" in second
    is_half = not is_category and mostly(" " not in text for text in second)
    return varied[: 2 if is_half and not is_whole else 1]
