"""An xlsx workbook to rows, within a fixed budget of work."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Any

from thaibingo.shared.text import tidy
from thaibingo.words.headings import NOTES
from thaibingo.words.limits import MAX_UNPACKED_BYTES, check_size
from thaibingo.words.odd_rows import header_of
from thaibingo.words.refusals import Cause, WordListError
from thaibingo.words.rows import NotText, Row, has_thai, mostly, tidy_rows

_MAX_PARTS = 500
_MAX_TAGS = 200_000
# Empty cells count too: a few bytes can name a far cell, and all before it are then read.
_MAX_CELLS_VISITED = 1_500_000
_FORMULA = re.compile(rb"<(\w+:)?f[ >]")
_ESCAPED_CONTROL = re.compile("_x00[01][0-9A-F]_")

# openpyxl warns of each style and extension that it skips.
warnings.filterwarnings("ignore", module="openpyxl")


class _Unpacked(io.BytesIO):
    """Counts what is read, because any number of sheets may name the same large part."""

    has_formulas = False
    _bytes_left = 6 * MAX_UNPACKED_BYTES

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self._bytes_left -= len(data)
        if self._bytes_left < 0:
            raise WordListError(Cause.WORKBOOK_TOO_LARGE)
        return data


def sheets_of(data: bytes) -> dict[str, list[Row]]:
    try:
        sheets = _Reader(_unpack(data)).sheets()
    except WordListError:
        raise
    # openpyxl and zipfile report a damaged file with a dozen unrelated exceptions.
    except Exception as error:
        raise WordListError(Cause.BAD_WORKBOOK) from error
    return {name: rows for name, rows in sheets.items() if rows}


def _unpack(data: bytes) -> _Unpacked:
    """A copy with no compression, so that no part can outgrow the size that it declares."""
    unpacked = _Unpacked()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(unpacked, "w") as copy:
        parts = {part.filename: part for part in source.infolist()}
        size = sum(part.file_size for part in parts.values())
        if len(parts) > _MAX_PARTS or size > MAX_UNPACKED_BYTES:
            raise WordListError(Cause.WORKBOOK_TOO_LARGE)
        if not any(name.startswith("xl/") and name.endswith(".xml") for name in parts):
            raise WordListError(Cause.WRONG_FORMAT)
        tags = 0
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise WordListError(Cause.BAD_WORKBOOK)
            with source.open(part) as packed:
                content = packed.read(part.file_size)
            tags += content.count(b"<")
            if tags > _MAX_TAGS:
                raise WordListError(Cause.WORKBOOK_TOO_LARGE)
            unpacked.has_formulas |= _FORMULA.search(content) is not None
            copy.writestr(name, content)
    return unpacked


class _Reader:
    def __init__(self, file: _Unpacked) -> None:
        self._file = file
        self._visited = self._filled = 0

    def sheets(self) -> dict[str, list[Row]]:
        formulas = {
            (sheet.title, cell.coordinate): cell.value
            for sheet in (self._open(data_only=False) if self._file.has_formulas else ())
            for _, row in self._rows(sheet)
            for cell in row
            if cell.data_type == "f"
        }
        return {
            sheet.title: tidy_rows(self._lines(sheet, formulas), keep_lines=True)
            for sheet in self._open(data_only=True)
        }

    def _open(self, *, data_only: bool) -> list[Any]:
        # Slow to import, and most runs of the server never need it.
        from openpyxl import load_workbook

        book = load_workbook(self._file, read_only=True, data_only=data_only, keep_links=False)
        return [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]

    def _rows(self, sheet: Any) -> Iterator[tuple[int, Any]]:
        # Some programs declare a smaller range than they fill.
        sheet.reset_dimensions()
        after_gap = False
        for line, row in enumerate(sheet.iter_rows(), 1):
            self._visited += 1 + len(row)
            if self._visited > _MAX_CELLS_VISITED:
                raise WordListError(Cause.WORKBOOK_TOO_LARGE)
            if row or not after_gap:
                yield line, row
            after_gap = not row

    def _lines(
        self, sheet: Any, formulas: dict[tuple[str, str], Any]
    ) -> Iterator[tuple[int, list[str]]]:
        for line, row in self._rows(sheet):
            texts = [_text(cell.value) for cell in row]
            for column, cell in enumerate(row if formulas else ()):
                is_uncalculated = cell.value is None and cell.data_type == "n"
                if is_uncalculated and (key := (sheet.title, _place(cell))) in formulas:
                    texts[column] = NotText(tidy(str(formulas[key])[:100]))
            self._filled += sum(map(bool, texts))
            check_size(self._filled, line)
            yield line, texts


def _place(cell: Any) -> str:
    """A cell that the file leaves out has no coordinate."""
    return getattr(cell, "coordinate", "")


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, date | time | timedelta):
        return NotText(str(value).removesuffix(" 00:00:00"))
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return _ESCAPED_CONTROL.sub(" ", str(value))


def choose_sheet(sheets: dict[str, list[Row]], asked: str = "") -> tuple[str, WordListError | None]:
    """The likeliest sheet, and the doubt if others could be the list."""
    names = [name for name in sheets if tidy(name).casefold() == tidy(asked).casefold()]
    if asked and not names:
        raise WordListError(Cause.NO_SUCH_SHEET, tidy(", ".join(sheets)[:200]))
    names = names or [name for name in sheets if not NOTES.fullmatch(name.strip())] or [*sheets]
    # Beside a list with a header, a sheet with neither header nor Thai is a cover.
    if headed := [name for name in names if _has_header(sheets[name])]:
        is_list = {n: [len(r.cells) > 1 or has_thai(r.text) for r in sheets[n]] for n in names}
        names = [name for name in names if name in headed or mostly(is_list[name])]
    doubt = WordListError(Cause.SEVERAL_SHEETS, tidy(", ".join(names)[:200]))
    return next(iter(names), ""), doubt if len(names) > 1 else None


def _has_header(rows: list[Row]) -> bool:
    return header_of(dict(enumerate(rows)))[0] is not None
