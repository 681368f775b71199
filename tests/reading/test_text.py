"""Running text. The sentences and their readings are model-written."""

import random
from pathlib import Path

import pytest

from thaibingo.shared.reading import meanings_of, parts_of, read_line


def words(line):
    return [piece for piece in read_line(line) if piece.kind != "other"]


def roman(piece):
    return "-".join(syllable.roman for syllable in piece.read.syllables)


@pytest.mark.parametrize(
    "cut",
    [
        "ซื้อ|ผลไม้|ที่|ตลาด",
        "สระว่ายน้ำ|อยู่|ไกล",
        "อย่า|เขวี้ยง|ของ",
        "แพง|เหรอ",
        "ฉัน|รัก|เธอ",
        "แมว|น่ารักๆ",
        "ไป|กรุงเทพฯ|กัน",
        "เพื่อน|ชื่อ|เมเรดิธ",
        "วันที่|5|ม.ค.|2567",
        "ไป|กทม.|พรุ่งนี้",
        "ผัก|ฯลฯ",
        "อร่อย|มากกกก|ค่ะ",
        "ขอ|ออก",
        "ระบบ|บริการ",
        "นั่ง|ข้าง|หน้าต่าง",
        "มา|เรียน|ที่นี่",
        "แม่ค้า|ขาย|แกง",
        "อยู่|มากว่า|สิบ|ปี",
        "ชม.|ละ|300",
        "ฉัน|ต้องการ|เงิน",
    ],
)
def test_finds_the_words(cut):
    assert "|".join(piece.text for piece in words(cut.replace("|", ""))) == cut


@pytest.mark.parametrize(
    ("pasted", "meant"),
    [
        ("ไม\uf70aได\uf70b", "ไม่ได้"),
        ("ไม ่ใช่", "ไม่ใช่"),
        ("ท างาน", "ทำงาน"),
        ("น้ าตาล", "น้ำตาล"),
        ("น ้าตาล", "น้ำตาล"),
        ("น\u0e4d\u0e49าตาล", "น้ำตาล"),
        ("เเมว\u200bกิน", "แมวกิน"),
        ("เ รียน", "เรียน"),
    ],
)
def test_mends_text_from_a_pdf_or_a_keyboard(pasted, meant):
    assert read_line(pasted) == read_line(meant)


@pytest.mark.parametrize(
    ("text", "value", "spoken"),
    [
        ("๒๕", "25", "ยี่สิบห้า"),
        ("0", "0", "ศูนย์"),
        ("11", "11", "สิบเอ็ด"),
        ("๒๕๖๗", "2567", "สองพันห้าร้อยหกสิบเจ็ด"),
        ("21,300,000", "21,300,000", "ยี่สิบเอ็ดล้านสามแสน"),
        ("3.14", "3.14", "สามจุดหนึ่งสี่"),
        ("฿1,250.50", "฿1,250.50", "หนึ่งพันสองร้อยห้าสิบบาทห้าสิบสตางค์"),
        ("๕๐.-", "฿50", "ห้าสิบบาท"),
        ("10%", "10%", "สิบเปอร์เซ็นต์"),
        ("10.30 น.", "10:30", "สิบนาฬิกาสามสิบนาที"),
        ("02-123-4567", "02-123-4567", "ศูนย์สองหนึ่งสองสามสี่ห้าหกเจ็ด"),
    ],
)
def test_reads_a_number_as_its_value(text, value, spoken):
    (number,) = read_line(text)
    assert (number.kind, number.text, number.value, number.spoken) == (
        "number",
        text,
        value,
        spoken,
    )
    assert roman(number) == "-".join(map(roman, words(spoken)))


@pytest.mark.parametrize(
    ("line", "spoken"),
    [
        ("เปิด 9.00 - 18.00", "เก้านาฬิกา สิบแปดนาฬิกา"),
        ("เวลา 8.30", "แปดนาฬิกาสามสิบนาที"),
        ("9.50 - 12.50 บาท", "เก้าจุดห้าศูนย์ สิบสองจุดห้าศูนย์"),
        ("02 123 4567", "ศูนย์สองหนึ่งสองสามสี่ห้าหกเจ็ด"),
        ("+66 81 234 5678", "หกหกแปดหนึ่งสองสามสี่ห้าหกเจ็ดแปด"),
        ("โทร. 1669", "หนึ่งหกหกเก้า"),
        ("กรุงเทพฯ 10110", "หนึ่งศูนย์หนึ่งหนึ่งศูนย์"),
        ("กรุงเทพฯ 250 กม.", "สองร้อยห้าสิบ"),
        ("จ.เชียงใหม่ 50200", "ห้าศูนย์สองศูนย์ศูนย์"),
        ("จ.เชียงใหม่ 2567", "สองพันห้าร้อยหกสิบเจ็ด"),
        ("123-4-56789-0", "หนึ่งสองสามสี่ห้าหกเจ็ดแปดเก้าศูนย์"),
        ("จริงดิ 5555", "ห้าห้าห้าห้า"),
        ("5555 บาท", "ห้าพันห้าร้อยห้าสิบห้า"),
        ("ค่าโทร 100 บาท", "หนึ่งร้อย"),
    ],
)
def test_its_company_tells_a_time_or_a_code_from_an_amount(line, spoken):
    assert " ".join(piece.spoken for piece in words(line) if piece.kind == "number") == spoken


def test_a_pool_is_not_read_as_a_vowel():
    assert roman(words("เล่นน้ำในสระ")[-1]) == "nai-sà"
    assert meanings_of("สระ")["en"].startswith("vowel")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("สระ", "sà-rà"),
        ("สระเสียงยาว", "sà-rà"),
        ("สระลึก 2 เมตร", "sà"),
        ("ตัด สระ ไดร์", "sà"),
        ("ไปสระกัน", None),
    ],
)
def test_its_line_tells_a_vowel_from_a_pool_or_else_neither_is_given(line, said):
    (piece,) = (piece for piece in words(line) if piece.text == "สระ")
    assert (piece.read and roman(piece)) == said


@pytest.mark.parametrize(
    ("line", "full"),
    [
        ("เปิดจ.-ศ.เวลา 9.00", "วันจันทร์ วันศุกร์"),
        ("ส-อา ปิด", "วันเสาร์ วันอาทิตย์"),
        ("อ. - พฤ.", "วันอังคาร วันพฤหัสบดี"),
        ("ก.พ.-ส.ค.", "กุมภาพันธ์ สิงหาคม"),
        ("31 ธค. ถึง 5 มค", "ธันวาคม มกราคม"),
        ("จอด 1 ชม 20บ", "ชั่วโมง บาท"),
        ("เชิญ ชม", ""),
        ("ธ.กรุงไทย", "ธนาคาร"),
    ],
)
def test_reads_weekdays_and_abbreviations_as_people_type_them(line, full):
    pieces = read_line(line)
    assert " ".join(piece.full for piece in pieces if piece.full) == full
    assert "".join(piece.text for piece in pieces) == line


def test_unknown_initials_before_a_word_are_spelled_out():
    assert [roman(piece) for piece in words("ส.ป.ก.ที่ดิน")] == ["sɔ̌ɔ-pɔɔ-kɔɔ", "thîi-din"]


def test_a_date_has_no_fractions():
    assert [piece.value for piece in words("1.12.2567")] == ["1", "12", "2567"]


def test_reads_repeats_and_abbreviations():
    cute, weight, year, stop = (words(text)[-1] for text in ("น่ารัก ๆ", "5 กก.", "พ.ศ.", "มีสามคน."))
    assert (roman(cute), cute.meanings) == ("nâa-rák-nâa-rák", meanings_of("น่ารัก"))
    assert (roman(weight), weight.full) == ("kì-loo-kram", "กิโลกรัม")
    assert roman(year) == "phɔɔ-sɔ̌ɔ"
    assert stop.text == "คน"


def test_parts_are_only_words_that_are_heard_in_the_compound():
    assert [part["word"] for part in parts_of("ข้าวผัดกุ้งสด")] == ["ข้าวผัด", "กุ้ง", "สด"]
    assert parts_of("กระหาย") == parts_of("cat") == parts_of("") == []
    assert parts_of("มารี") == []


def test_a_part_has_the_sense_that_it_takes_in_compounds():
    assert [part["meanings"]["en"] for part in parts_of("สายลม")] == ["line", "wind"]


def test_meets_its_targets_on_a_beginners_sentences():
    lines = Path(__file__).with_name("course-sentences.txt").read_text("utf-8").splitlines()
    found = [piece for line in lines for piece in words(line)]
    assert sum(bool(piece.read) for piece in found) >= 0.98 * len(found) > 400
    assert sum(bool(piece.meanings or piece.value) for piece in found) >= 0.9 * len(found)


def test_nothing_is_dropped_and_any_text_is_read_in_proportion():
    letters = [chr(code) for code in range(0x0E01, 0x0E5C)] + list("กนมรหอวยาเ..ๆๆ  1a,😀") * 4
    chance = random.Random(1)
    for _ in range(1500):
        line = "".join(chance.choices(letters, k=chance.randint(0, 14)))
        pieces = read_line(line)
        shown = "".join(piece.text for piece in pieces)
        assert [c for c in shown if c.isalnum() and not "ะ" <= c <= "ๅ"] == [
            c for c in line if c.isalnum() and not "ะ" <= c <= "ๅ"
        ]
        assert all(piece.text for piece in pieces)
        assert sum(len(piece.read.syllables) for piece in pieces if piece.read) <= 4 * len(line)


def test_a_long_line_is_read_like_its_sentences():
    sentence = "วันนี้อากาศร้อนมากๆ"
    assert words(sentence * 300) == words(sentence) * 300
