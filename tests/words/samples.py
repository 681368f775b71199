"""One clean list, and ways to write it."""

import io
import zipfile

import pytest
from openpyxl import Workbook

from thaibingo.words.importer import read_words
from thaibingo.words.refusals import WordListError

ROWS = [
    ("แมว", "cat", "แมว"),
    ("น้ำ", "water", "น้าม"),
    ("ป่า", "forest", "ป่า"),
    ("ป้า", "aunt", "ป้า"),
]
HEADER = ("word", "meaning", "spoken")
FULL = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
PAIRS = [{"word": word, "meaning": meaning} for word, meaning, _ in ROWS]
BARE = [{"word": row[0]} for row in ROWS]


def lines(pattern):
    """A line for each of ROWS: {n} is its number, and {w}, {m} and {s} are its cells."""
    return "".join(pattern.format(n=n, w=w, m=m, s=s) + "\n" for n, (w, m, s) in enumerate(ROWS, 1))


def read(source):
    return read_words(source.encode() if isinstance(source, str) else source)


def refusal(source):
    with pytest.raises(WordListError) as caught:
        read(source)
    return caught.value.cause, caught.value.params


def workbook(hidden=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def edited(book, old, new, part="xl/worksheets/sheet1.xml"):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(book)) as source,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        assert old in source.read(part)
        for name in source.namelist():
            content = source.read(name)
            copy.writestr(name, content.replace(old, new) if name == part else content)
    return file.getvalue()
