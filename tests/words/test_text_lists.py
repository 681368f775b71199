import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.words.samples import BARE, FULL, PAIRS, lines, read, refusal
from thaibingo.shared.text import clean_word
from thaibingo.words.limits import MAX_BYTES
from thaibingo.words.refusals import WordListError

COLUMN = lines("{w}")
TABLE = lines("{w},{m},{s}")
CSV = "word,meaning,spoken\n" + TABLE


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp874", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_encoding_gives_the_same_list(encoding, line_end):
    assert read(CSV.replace(",", "\t").replace("\n", line_end).encode(encoding)) == FULL
    assert read(COLUMN.replace("\n", line_end).encode(encoding)) == BARE


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        (["Viê\u0323t", "đo\u0309", "nươ\u0301c"], "cp1258"),
        (["café", "niño", "Bär"], "cp1252"),
        (["ก", "ข", "-า", "-ิ"], "cp874"),
        (["mèo", "nước", "đỏ"], "utf-16-le"),
    ],
)
def test_a_short_list_in_a_code_page(words, encoding):
    found = read("\n".join(words).encode(encoding))
    assert found == [{"word": unicodedata.normalize("NFC", word)} for word in words]


@pytest.mark.parametrize(
    "text",
    [
        *(lines(f"{mark}{{w}}") for mark in ("{n}. ", "{n}.", "{n}) ", "({n}) ", "{n} ", "- ")),
        *(lines(f"{mark}{{w}}") for mark in ("• ", "{n}\t", "{n}.\t", "{n},", "{n} - ", "\t")),
        *(lines(each) for each in ("{w},", "{w}\n", '"{w}" ', "{n}. **{w}**", "{w}\n{w}")),
        *(f"{header}\n{COLUMN}" for header in ("word", "คำ", "คำศัพท์", "Thai", "Words:", "Từ vựng")),
        *(f"{title}\n{COLUMN}" for title in ("คำศัพท์ ป.1", "Unit 3: nature", "Nature\n", "# Mine")),
        *(f"{title}\n{COLUMN}" for title in ("ธรรมชาติ\nคำศัพท์", "ธรรมชาติ\n\nคำ", "Mine\nword")),
        f"Vocabulary\nword\n{COLUMN}",
        f"ธรรมชาติ\n{lines('{n}. {w}')}5.\n",
        f"ที่,คำศัพท์\n{lines('{n},{w}')}5,\n6,\n",
        "๑. แมว\n๒. น้ำ\n๓. ป่า\n๔. ป้า",
        "บทที่ 1\nแมว\nน้ำ\nบทที่ 2\nป่า\nป้า\nรวม 4 คำ",
        "แมว, น้ำ, ป่า, ป้า",
        "แมว น้ำ ป่า ป้า",
        "เเมว\nน\u0e4d\u0e49\u0e32\nแมว\nป่า\nป้\u200bา\nน้ำ",
    ],
)
def test_words_alone(text):
    assert read(text) == BARE


@pytest.mark.parametrize(
    "text",
    [
        *(lines(f"{{w}}{each}{{m}}") for each in (",", ", ", ";", "\t", " - ", " = ", "=", ": ")),
        *(lines(each) for each in ("{w} {m}", "{w} ({m})", "{n}. {w} – {m}", "{n},{w},{m}")),
        *(lines(each) for each in ("{n} {w} {m}", "{n}) {w}, {m}", "{n} - {w} - {m}")),
        "English,Thai\n" + lines("{m},{w}"),
        "word meaning\n" + lines("{w} {m}"),
        "คำศัพท์ (Word),ความหมาย (Meaning)\n" + lines("{w},{m}"),
        "#;Từ;Nghĩa;Ghi chú\n" + lines("{n};{w};{m};x, y"),
        "| word | meaning |\n|---|:---:|\n" + lines("| {w} | {m} |"),
        "คำศัพท์\n" + lines("{w},{m}"),
        "ธรรมชาติ,\n,\n" + lines("{w},{m}"),
        "Nature\n" + lines("{w}\t{m}"),
        "word,meaning\nแมว,\n" + lines("{w},{m}") + "word,meaning\nป่า,Forest",
    ],
)
def test_words_with_meanings(text):
    assert read(text) == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        lines("{n}\t{w}\t{m}\t{s}"),
        "sep=;\n" + CSV.replace(",", ";"),
        f"```csv\n{CSV}```",
        f"Nature, week 3\nTeacher:,Mine\n\n{CSV},,\n,,",
        "ลำดับ,คำอ่าน,คำศัพท์,หมายเหตุ,คำแปล\n" + lines("{n},{s},{w},x,{m}"),
        " WORD , Meaning ,Spoken form\n" + lines('"{w}" , "{m}", {s} ,'),
        "word - meaning - spoken\n" + lines("{w} - {m} - {s}"),
    ],
)
def test_words_with_meanings_and_spoken_forms(text):
    assert read(text) == FULL


@pytest.mark.parametrize(
    "words",
    [
        ["แมว", "หมา", "คำ", "ไทย", "ปลา"],
        ["1 บาท", "2 บาท", "3 บาท"],
        ["7 วัน", "12 เดือน", "24 ชั่วโมง"],
        ["1", "2", "3", "1.5", "10:30"],
        ["-า", "-ิ", "เ-ะ"],
        ["Việt", "ดำ", "ป่า", "ป้า"],
        ["กอ ไก่", "ขอ ไข่"],
        ["con mèo", "nước", "từ", "đỏ"],
        ["cat", "dog", "word", "ice-cream", "How are you?"],
        ["<b>x</b>", "=1+1", "a&amp;b"],
        ["แมว", "เสื้อ T-shirt", "ปลา", "TV"],
    ],
)
def test_words_that_look_like_something_else_are_kept(words):
    assert read("\n".join(words)) == [{"word": word} for word in words]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("ป่า;forest, jungle\nแมว;cat, kitten", {"word": "ป่า", "meaning": "forest, jungle"}),
        ("ป่า,forest; jungle\nแมว,cat; kitten", {"word": "ป่า", "meaning": "forest; jungle"}),
        ("ป่า forest, jungle\nแมว cat", {"word": "ป่า", "meaning": "forest, jungle"}),
        ('ป่า,"a ""deep""\nforest"', {"word": "ป่า", "meaning": 'a "deep" forest'}),
        ("๑,one\n๒,two", {"word": "๑", "meaning": "one"}),
        ("20,ยี่สิบ\n30,สามสิบ", {"word": "20", "meaning": "ยี่สิบ"}),
        ("น้ำ,,น้าม\nแมว", {"word": "น้ำ", "spoken": "น้าม"}),
        ("word\nไทย\nลาว", {"word": "ไทย"}),
        ("แมว,cat\nคำ,word\nไทย,Thai\nปลา,fish", {"word": "แมว", "meaning": "cat"}),
        ("แมว,cat\nหมา,dog\nความหมาย,meaning\nไทย,English", {"word": "แมว", "meaning": "cat"}),
    ],
)
def test_the_first_entry(text, first):
    assert read(text)[0] == first


@pytest.mark.parametrize(
    ("source", "cause", "params"),
    [
        ("", "no_words", {}),
        ("word,meaning\n,\n", "no_words", {}),
        (b"%PDF-1.7\n", "wrong_format", {}),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "wrong_format", {}),
        ('[{"word": "แมว"}]', "wrong_format", {}),
        (bytes(range(256)), "wrong_format", {}),
        ("แมว\n".encode() + "น้ำ".encode("cp874"), "wrong_format", {}),
        ("кошка\nсобака\nрыба".encode("cp1251"), "garbled", {"line": 1, "value": "êîøêà"}),
        ("???,cat", "garbled", {"line": 1, "value": "???"}),
        ("mèo\nVi?t", "garbled", {"line": 2, "value": "Vi?t"}),
        ("แมว".encode("cp874").decode("cp1252"), "garbled", {"line": 1, "value": "áÁÇ"}),
        ("ปลา".encode().decode("cp1252"), "garbled", {"line": 1, "value": "à¸›à¸¥à¸²"}),
        ('แมว,cat\nน้ำ,"water\nป่า,forest', "bad_quotes", {"line": 2}),
        ("แมว\n#NAME?", "not_text", {"line": 2, "value": "#NAME?"}),
        ("ไทย\nลาว\nจีน", "title_or_word", {"line": 1, "value": "ไทย"}),
        (f"สัตว์\n\n{COLUMN}", "title_or_word", {"line": 1, "value": "สัตว์"}),
        (f"Nature\n{COLUMN}", "title_or_word", {"line": 1, "value": "Nature"}),
        ("กา,crow\nword,meaning\nขา,leg", "title_or_word", {"line": 1, "value": "กา, crow"}),
        ("meaning\ncat\ndog\nfish", "no_word_column", {"line": 1, "value": "meaning"}),
        ("hi\nyes, please\nbye", "unclear_columns", {"line": 2, "value": "yes, please"}),
        ("แมว,หมา", "unclear_columns", {"line": 1, "value": "แมว, หมา"}),
        ("กา\nขา,งา\nตา", "unclear_columns", {"line": 2, "value": "ขา, งา"}),
        ("meaning,spoken\ncat,แมว", "no_word_column", {"line": 1, "value": "meaning, spoken"}),
        (
            "No.,English,No.,Thai,English\n1,cat,2,นก,bird",
            "repeated_column",
            {"line": 1, "value": "English"},
        ),
        ("word,meaning,word\na,b,c", "repeated_column", {"line": 1, "value": "word"}),
        ("word,meaning\nป่า,forest, jungle", "extra_cell", {"line": 2, "value": "jungle"}),
        ("กา,crow\nขา,leg\nตา;eye", "mixed_separators", {"line": 3, "value": "ตา;eye"}),
        ("กา\tcrow\nขา\tleg\nตา,eye", "mixed_separators", {"line": 3, "value": "ตา,eye"}),
        ("word,meaning\n,cat", "no_words", {}),
        ("x" * 41, "too_long", {"line": 1, "limit": 40, "value": "x" * 30 + "…"}),
        ("กา," + "x" * 81, "too_long", {"line": 1, "limit": 80, "value": "x" * 30 + "…"}),
        ("กา\nป\u0e48\u0e49า", "bad_marks", {"line": 2, "value": "ป\u0e48\u0e49า"}),
        (
            "word,spoken\nเพลา,เพ-ลา\nเพลา,เพลา",
            "conflict",
            {"line": 3, "first": 2, "value": "เพลา"},
        ),
    ],
)
def test_a_refusal_names_its_cause(source, cause, params):
    assert refusal(source) == (cause, params)


def test_the_limits():
    words = [f"คำ{number}" for number in range(501)]
    assert len(read("\n".join(words[:500] * 2))) == 500
    assert refusal("\n".join(words)) == ("too_many_words", {"limit": 500})
    thai = [a + b + "าน" for a in "กขคงจชดตนบปผพฟมยรลวสหอฮ" for b in "กขคงจชดตนบปผพฟมยรลวสหอฮ"]
    assert read(" ".join(thai[:500])) == [{"word": word} for word in thai[:500]]
    assert refusal(" ".join(thai))[0] == "too_many_words"
    assert refusal(" ".join(thai * 150))[0] == "too_many_words"
    assert refusal(("a\t" * 40 + "\n") * 300) == ("too_many_cells", {"limit": 10_000})
    assert refusal(", ".join(words))[0] == "too_many_words"
    assert refusal("a\n" * (MAX_BYTES // 2))[0] == "too_many_words"
    assert refusal(("x" * 200_000 + "\n") * 5)[0] == "too_long"
    assert refusal("x" * (MAX_BYTES + 1))[0] == "too_large"


_PIECES = [*'\n\n\n\t,;|"-=:#. 1', "word", "คำ", "meaning", "Thai", "แมว", "cat", "\u0e48", "sep="]


@given(st.binary(max_size=40) | st.lists(st.sampled_from(_PIECES), max_size=25).map("".join))
def test_anything_gives_clean_words_or_a_refusal(source):
    with suppress(WordListError):
        words = [entry["word"] for entry in read(source)]
        assert words == [clean_word(word) for word in words]
        assert len(set(words)) == len(words)
