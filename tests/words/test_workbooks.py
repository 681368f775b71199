import io
import zipfile
from datetime import date

import pytest

from tests.words.samples import BARE, FULL, HEADER, ROWS, edited, read, refusal, workbook

TABLE = [HEADER, *ROWS]
NOTES = [("Made for week 3",), ("Print it twice",)]


@pytest.mark.parametrize(
    "sheets",
    [
        {"a": TABLE},
        {"a": ROWS},
        {"a": [("Nature",), (), *((None, *row) for row in TABLE)]},
        {"a": [(number, *row) for number, row in enumerate(ROWS, 1)]},
        {"a": [(*HEADER, "added"), *((*row, date(2024, 1, 2)) for row in ROWS)]},
        {"a": [("ที่", *HEADER), *(("=ROW()-1", *row) for row in ROWS)]},
        {"cover": NOTES, "a": TABLE, "empty": []},
        {"a": ROWS, "Notes": NOTES},
        {"a": TABLE, "old": TABLE, "hidden": ["old"]},
    ],
)
def test_a_workbook_gives_the_same_list(sheets):
    assert read(workbook(**sheets)) == FULL


def test_a_range_declared_too_small_loses_no_rows():
    book = workbook(a=[row[:1] for row in ROWS])
    assert read(edited(book, b'ref="A1:A4"', b'ref="A1:A2"')) == BARE


def test_numbers_are_written_as_the_sheet_shows_them():
    book = workbook(a=[HEADER, ("ยี่สิบ", 20.0), ("ครึ่ง", 0.5)])
    assert [entry["meaning"] for entry in read(book)] == ["20", "0.5"]


def test_a_formula_gives_its_saved_result_or_is_refused():
    book = workbook(a=[("word",), ("แมว",), ("=1+1",)])
    assert refusal(book) == ("not_text", {"line": 3, "value": "=1+1"})
    assert read(edited(book, b"</f><v />", b"</f><v>2</v>"))[1] == {"word": "2"}


def test_a_date_is_refused():
    book = workbook(a=[HEADER, ("ครึ่ง", date(2024, 1, 2))])
    assert refusal(book) == ("not_text", {"line": 2, "value": "2024-01-02"})


def test_two_lists_are_refused():
    assert refusal(workbook(one=TABLE, two=TABLE)) == ("several_sheets", {"value": "one, two"})


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"<sheetData>", b"<sheetData>" + b" " * 20_000_000, "workbook_too_large"),
        (b'<row r="5"', b'<row r="999999999"', "workbook_too_large"),
        (
            b"</sheetData>",
            b'<row><c r="XFD9"/></row>' * 999 + b"</sheetData>",
            "workbook_too_large",
        ),
        (b"</sheetData>", b"<row/>" * 300_000 + b"</sheetData>", "workbook_too_large"),
        (b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "b">]><worksheet', "bad_workbook"),
        (b"</sheetData>", b"", "bad_workbook"),
    ],
    ids=["padding", "far row", "far cells", "empty rows", "entity", "broken"],
)
def test_an_unreasonable_workbook_is_refused(old, new, cause):
    assert refusal(edited(workbook(a=TABLE), old, new))[0] == cause


def test_a_cut_workbook_and_another_archive_are_told_apart():
    assert refusal(workbook(a=TABLE)[:2000])[0] == "bad_workbook"
    with zipfile.ZipFile(file := io.BytesIO(), "w") as document:
        document.writestr("word/document.xml", "<document/>")
    assert refusal(file.getvalue())[0] == "wrong_format"
