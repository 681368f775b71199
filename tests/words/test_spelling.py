import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from thaibingo.shared.letters import LETTERS
from thaibingo.shared.text import clean_gloss, clean_name, clean_word, shorten


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("ด\u0e4d\u0e32", "ดำ"),
        ("ด\u200bำ", "ดำ"),
        ("ด\u0e4d\u200b\u0e32", "ดำ"),
        ("น\u0e4d\u0e49\u0e32", "น้ำ"),
        ("น\u0e49\u0e4d\u0e32", "น้ำ"),
        ("น\u0e4d\u0e32\u0e49", "น้ำ"),
        ("น\u0e33\u0e49", "น้ำ"),
        ("น\u0e4d\u0e49\u0e33", "น้ำ"),
        ("น \u0e49\u0e33", "น้ำ"),
        ("เเมว", "แมว"),
        ("เ\u200bเมว", "แมว"),
        ("ป\u0e48\u0e48า", "ป่า"),
        ("ปา\u0e48", "ป่า"),
        ("ป\uf705า", "ป่า"),
        ("ป\uf702", "ปี"),
        ("ท\u0e48\u0e35", "ที่"),
        ("ท\u0e35\u0e48\u0e35\u0e48", "ที่"),
        ("ป\u0e48\u0e39", "ปู่"),
        ("สิทธ\u0e4c\u0e34", "สิทธิ์"),
        ("ฤาษี", "ฤๅษี"),
        ("มๅ", "มา"),
        (unicodedata.normalize("NFD", "Việt"), "Việt"),
        ("Vie\u0302\u0323\u0323t", "Việt"),
        ("\u00d0ỏ", "Đỏ"),
        ("\ufeff con\u00a0 mèo ", "con mèo"),
    ],
)
def test_a_mistyping_is_mended(typed, word):
    assert clean_word(typed) == word


def test_right_spellings_are_left_alone():
    words = ["ป่า", "ป้า", "น้ำผึ้ง", "เก้าอี้", "โต๊ะ", "ก็", "เด็ก ๆ", "ฤๅษี", "พันธุ์", "◌ิ", "-่", "C++"]
    words += ["trường học", "ก่" * 40]
    words += [text for letter in LETTERS.values() for text in (letter.glyph, letter.name)]
    assert [clean_word(word) for word in words] == words


@pytest.mark.parametrize(
    "typed",
    ["", " \u200b", "ก" * 41, "\u0e48า", "ป\u0e48\u0e49า", "a\u0300\u0301\u0302\u0303\u0304\u0306"],
)
def test_what_is_not_a_word(typed):
    assert clean_word(typed) is None


def test_a_gloss_may_be_longer():
    assert clean_gloss("x" * 80) == "x" * 80
    assert clean_gloss("x" * 81) is None


@pytest.mark.parametrize("name", ["น้ำผึ้ง", "Đỗ Thị Ánh", "Pornthip", "เเพร", "มาาา"])
def test_names_are_not_mended(name):
    assert clean_name(name) == name


def test_shortening_keeps_marks_with_their_letter():
    assert shorten("ที่นี่มี", 2) == "ที่นี่…"


@given(
    st.text("กฤเาะำๅ \u0e34\u0e38\u0e48\u0e49\u0e4c\u0e4d\u200b\u200de\u0301\u0323", max_size=10)
)
def test_a_clean_word_stays_as_it_is(typed):
    word = clean_word(typed)
    assert word is None or clean_word(word) == word
