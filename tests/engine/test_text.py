"""Names, room codes and what the microphone heard."""

import unicodedata

import pytest

from thaibingo.engine.decks.letter_names import letters_called
from thaibingo.shared.letters import LETTERS
from thaibingo.shared.room_codes import readings
from thaibingo.shared.text import clean_name


@pytest.mark.parametrize(
    "name",
    [
        "น้ำผึ้ง",
        "Đỗ Thị Ánh",
        "Pornthip",
        "ป่า",
        "ป้า",
        "น้" * 24,
        "👩‍👩‍👧" * 24,
        "می‌خواهم",
        "李",
        "<b>=1+1",
    ],
)
def test_names_join_unchanged(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("ด\u0e4d\u0e32", "ดำ"),
        ("ด\u200bำ", "ดำ"),
        ("น\u0e4d\u0e49\u0e32", "น้ำ"),
        ("น\u0e49\u0e4d\u0e32", "น้ำ"),
        (unicodedata.normalize("NFD", "Việt"), "Việt"),
        ("  Ann\t\nLee\u00a0", "Ann Lee"),
        ("\u202eAnn\u2066\x00", "Ann"),
    ],
)
def test_one_name_has_one_spelling(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "  ",
        "\u200b\u200d",
        "\u3164",
        "\u0e49",
        "x" * 25,
        "a" + "\u0489" * 9,
        "a" + "\u0301" * 10_000,
    ],
)
def test_what_is_no_name(typed):
    assert clean_name(typed) is None


@pytest.mark.parametrize(
    "typed",
    [
        "ABC234",
        " abc 234\n",
        "abc-234",
        "“ABC234”.",
        "ＡＢＣ２３４",
        "ABC\u200b234",
        "ABC๒๓๔",
        "ฟิแ/-ภ",
        "ฤฺฉ/-ภ",
        "ฤฺฉ๑๒๓",
        "Join me: https://bingo.example/r/abc234?from=line",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert "ABC234" in readings(typed)


def test_a_code_typed_through_vietnamese_telex():
    assert "DDAS23" in readings("đá23")


@pytest.mark.parametrize("typed", ["", "AB", "ABCDEFGHJ", "ABC10O"])
def test_what_is_no_code(typed):
    assert readings(typed) == []


def test_the_microphone_accepts_every_letters_names():
    for letter in LETTERS.values():
        assert letters_called(letter.name) == [letter.glyph] or letter.kind != "consonant"
        for heard in (letter.name, letter.spoken, letter.spoken.replace(" ", "")):
            assert letter.glyph in letters_called(heard)
        if letter.kind == "consonant":
            assert letters_called(letter.name.split()[1]) == [letter.glyph]


@pytest.mark.parametrize(
    ("heard", "letters"),
    [
        ("ก.ไก่ ครับ", "ก"),
        ("สระอา", ["-า"]),
        ("ทอ", "ฑฒทธ"),
        ("สอ", "ศษส"),
        ("สระไอ", ["ใ-", "ไ-"]),
        ("ไม้ม้วน", ["ใ-"]),
        ("ออ", ["อ", "-อ"]),
        ("hello", ""),
        ("", ""),
    ],
)
def test_a_shared_name_offers_its_letters(heard, letters):
    assert letters_called(heard) == list(letters)
