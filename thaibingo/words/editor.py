"""What the page's editor asks: a list as a table, and then the words of the table as it stands.

The server and the device answer alike.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NotRequired, TypedDict

from thaibingo.shared.json_size import has_too_many_parts
from thaibingo.words.entries import Entries, Word
from thaibingo.words.limits import MAX_FILLED_CELLS
from thaibingo.words.refusals import Cause, RefusalView, WordListError
from thaibingo.words.roles import Role
from thaibingo.words.roster import roster_of
from thaibingo.words.rows import tidy_rows
from thaibingo.words.source import Source
from thaibingo.words.table import laid_out

_MOST_CELLS = 5 * MAX_FILLED_CELLS
# As JSON, a cell has two parts and its row eight more.
_MOST_PARTS = 2 * _MOST_CELLS + 10 * MAX_FILLED_CELLS


class ListRow(TypedDict):
    line: int
    # One for each role, with a note's whole line as its word.
    cells: list[str]
    isKept: bool
    isHeader: NotRequired[bool]
    doubt: NotRequired[RefusalView]


class ListTable(TypedDict):
    sheets: list[str]
    sheet: str
    roles: list[Role]
    rows: list[ListRow]
    # About the sheet or the columns. Each has been given its likeliest answer.
    doubts: list[RefusalView]


class ListWords(TypedDict):
    words: list[Word]
    # Rows are named by their place in the question.
    used: list[int]
    problems: list[tuple[int, RefusalView]]


def table_of(data: bytes | str, sheet: str | None = None) -> ListTable:
    source = Source.of(data, sheet)
    table = laid_out(source.rows)
    if not table.roles:
        raise WordListError(Cause.NO_WORDS)
    if len(table.rows) * len(table.roles) > _MOST_CELLS:
        raise WordListError(Cause.TOO_MANY_CELLS, limit=_MOST_CELLS)
    # Once it is JSON, a date looks like any other text.
    problems = Entries(table.kept, table.roles).problems
    dates = {at: error for at, error in problems.items() if error.cause is Cause.NOT_TEXT}
    word = min(table.roles, key=lambda column: table.roles[column] is not Role.WORD)
    rows = []
    for at, row in enumerate(table.rows):
        cells = [row.cells.get(column, "").replace("\n", " ") for column in table.roles]
        if row.is_note or not row.cells.keys() <= table.roles.keys():
            # Among the words, so that a tick is enough to make it one.
            cells = [row.text.replace("\n", " ") if c == word else "" for c in table.roles]
        is_stray_word = row.is_note and row.flaw is not None and " " not in row.text
        is_kept = is_stray_word or (at not in table.left_out and at not in dates)
        shown: ListRow = {"line": row.line, "cells": cells, "isKept": is_kept}
        if at == table.header:
            shown["isHeader"] = True
        if doubt := table.doubts.get(at) or dates.get(at):
            shown["doubt"] = doubt.view()
        rows.append(shown)
    doubts = filter(None, (source.doubt, table.doubts.get(None)))
    return {
        "sheets": source.sheets,
        "sheet": source.sheet,
        "roles": list(table.roles.values()),
        "rows": rows,
        "doubts": [doubt.view() for doubt in doubts],
    }


def words_of(question: bytes | str) -> ListWords:
    """For `{roles, rows: [{line, cells, isKept}]}`."""
    data = question.encode(errors="replace") if isinstance(question, str) else question
    if has_too_many_parts(data, _MOST_PARTS):
        raise WordListError(Cause.TOO_MANY_CELLS, limit=_MOST_CELLS)
    try:
        asked: Mapping[str, Any] = json.loads(question)
        roles = dict(enumerate(map(Role, asked["roles"])))
        lines = {at: int(row["line"]) for at, row in enumerate(asked["rows"]) if row["isKept"]}
        if len(roles) * len(asked["rows"]) > _MOST_CELLS:
            raise WordListError(Cause.TOO_MANY_CELLS, limit=_MOST_CELLS)
        rows = tidy_rows((at, asked["rows"][at]["cells"]) for at in lines)
    except (
        AttributeError,
        LookupError,
        OverflowError,
        RecursionError,
        TypeError,
        ValueError,
    ) as error:
        raise WordListError(Cause.WRONG_FORMAT) from error
    entries = Entries({row.line: replace(row, line=lines[row.line]) for row in rows}, roles)
    problems = [(at, error.view()) for at, error in entries.problems.items()]
    return {"words": entries.words, "used": sorted(entries.used), "problems": problems}


_QUESTIONS: dict[str, Callable[[str], object]] = {
    "table": table_of,
    "edited": words_of,
    "roster": roster_of,
}


def answer_on_device(question: str, text: str, is_file: bool = False) -> str:
    """What `POST /api/words/QUESTION` would answer. The browser has decoded a file, if it could."""
    try:
        if is_file and ("\ufffd" in text or "\0" in text):
            raise WordListError(Cause.NEEDS_SERVER)
        return json.dumps(_QUESTIONS[question](text))
    except WordListError as error:
        return json.dumps({"error": error.view()})
