import random
from pathlib import Path

import pytest

from thaibingo.shared.letters import LETTERS
from thaibingo.shared.reading import phonemes, pieces, read, read_word, sound_of
from thaibingo.shared.reading._script import read_rows

# Word, then sounds, by the rule that they show.
READINGS = {
    "live": "กา kaːM, ขา kʰaːR, คา kʰaːM, ดำ damM, ใส sajR, เรา rawM",
    "dead": "กะ kaʔL, ขาด kʰaːtL, นก nokH, มาก maːkF, และ lɛʔH, เผียะ pʰiaʔL",
    "marks": "ป่า paːL, ป้า paːF, ป๊า paːH, ป๋า paːR, ข้า kʰaːF, ค่า kʰaːF, ค้า kʰaːH",
    "leaders": "หมา maːR, หญ้า jaːF, หวง huaŋR, แหวน wɛːnR, อยู่ juːL, อยาก jaːkL",
    "clusters": "ปลา plaːM, ควาย kʰwaːjM, ควร kʰuanM, แปล plɛːM, ทราย saːjM, สร้าง saːŋF",
    "unwritten vowels": "คน kʰonM, พร pʰɔːnM, สบาย saL baːjM, นคร naH kʰɔːnM",
    "changed vowels": "กัน kanM, เด็ก dekL, เดิน dɤːnM, เลย lɤːjM, สวน suanR, มืด mɯːtF",
    "borrowed class": "ขนม kʰaL nomR, ตลาด taL laːtL, เสมอ saL mɤːR, ขโมย kʰaL moːjM",
    "silent letters": "จันทร์ tɕanM, สัตว์ satL, พันธุ์ pʰanM, บัตร batL, ไทย tʰajM, ฟิล์ม fimM",
    "รร and ฤ": "ธรรม tʰamM, บรรทัด banM tʰatH, ฤดู rɯH duːM, ฤทธิ์ ritH",
    "ๆ and ฯ": "เด็กๆ dekL dekL, อร่อยๆ ʔaL rɔjL ʔaL rɔjL, กรุงเทพฯ kruŋM tʰeːpF",
    "length": "น้ำ naːmH, น้ำตาล namH taːnM, เล่น lenF, ก่อน kɔːnL, เก้าอี้ kawF ʔiːF",
    "compounds": "ขนมปัง kʰaL nomR paŋM, ตกลง tokL loŋM, ไฟฟ้า fajM faːH, อบรม ʔopL romM",
    "from English": "ซอส sɔːtH, ไซต์ sajH, มาร์ก maːkH, ไอซ์ ʔajH, เกม keːmM, เมฆ meːkF, เพศ pʰeːtF",
    "hard cuts": "ขออภัย kʰɔːR ʔaL pʰajM, เสนา seːR naːM, มนุษย์ maH nutH, อาทร ʔaːM tʰɔːnM",
    "irregular": "ก็ kɔːF, ผลไม้ pʰonR laH maːjH, ตำรวจ tamM ruatL, ราชการ raːtF tɕʰaH kaːnM",
}


@pytest.mark.parametrize("rule", READINGS)
def test_reads(rule):
    expected = dict(case.split(" ", 1) for case in READINGS[rule].split(", "))
    assert {word: phonemes(word) for word in expected} == expected


def test_meets_its_targets_on_a_sample_of_common_words():
    """From PyThaiNLP's Thai National Corpus counts (CC0). The tones are model-labelled."""
    lines = Path(__file__).with_name("other-words.tsv").read_text("utf-8").splitlines()[1:]
    single, longer = [], []
    for word, readings in (line.split("\t") for line in lines):
        ipa, wanted = phonemes(word), readings.split(" | ")
        is_right = ipa and " ".join(syllable[-1] for syllable in ipa.split()) in wanted
        (longer if " " in wanted[0] else single).append(is_right)
    answered = len(longer) - longer.count(None)
    assert single.count(True) >= 0.98 * len(single) > 100
    assert answered >= 0.8 * len(longer)
    assert longer.count(True) >= 0.97 * answered


def test_says_each_letters_name_as_the_table_does():
    rows = read_rows("thai-letters.tsv")
    assert {r["spoken"]: phonemes(r["spoken"]) for r in rows} == {
        r["spoken"]: r["name_ipa"] for r in rows
    }
    assert phonemes(LETTERS["ณ"].name) == "nɔːM neːnM"


def test_every_irregular_word_is_read_as_listed():
    for row in read_rows("irregular-words.tsv"):
        tail = "ดี" if row.get("place") == "first" else ""
        said = phonemes(row["said"].replace("|", " ") + " " + tail)
        word = row["written"].replace("|", "") + tail
        assert phonemes(word).replace("ː", "") == said.replace("ː", ""), word


@pytest.mark.parametrize(
    "word", ["ตากลม", "วาสนา", "กรรมกร", "โปสเตอร์", "กิเลส", "คอร์ส", "ภูมิแพ้", "โทรสาร", "วีร", "ไฮเทค"]
)
def test_the_rules_alone_are_unsure_where_they_compete(word):
    assert read_word(word, dictionary=False) is None


@pytest.mark.parametrize("text", ["", " ", "cat", "แมว cat", "๑๒", "ก", "ๆ", "เ", "่า", "มา" * 5000])
def test_reads_only_thai_words(text):
    assert read(text) is None


def test_reads_words_as_people_type_them():
    assert read(" เเมว\u200b ") == read("แมว")
    assert read("น\u0e4d\u0e49า") == read("น้ำ")
    assert phonemes("ช้า ๆ") == "tɕʰaːH tɕʰaːH"


def test_a_respelling_overrides_the_spelling():
    syllables = read("วาสนาร", "วาด-สะ-หฺนา")
    assert [s.tone for s in syllables] == ["falling", "low", "rising"]
    assert syllables[0].reason == {"rule": "deadLong", "via": "respelled"}
    assert read("แมว", "แมว") == read("แมว", "maew") == read("แมว")


@pytest.mark.parametrize(
    ("word", "group", "reason"),
    [
        ("กัด", "mid", {"rule": "dead"}),
        ("รัก", "low", {"rule": "deadShort"}),
        ("ม้า", "low", {"rule": "mark"}),
        ("อยาก", "mid", {"rule": "dead", "via": "leader"}),
        ("ขนม", "high", {"rule": "live", "via": "borrowed"}),
        ("ตำรวจ", "high", {"rule": "dead", "via": "irregular"}),
    ],
)
def test_gives_the_reason_for_the_tone(word, group, reason):
    view = read(word)[-1].view()
    assert (view["consonantClass"], view["reason"]) == (group, reason)


def test_a_view_has_every_part():
    assert read("เหนื่อย")[0].view() == {
        "text": "เหนื่อย",
        "leader": "ห",
        "initial": "น",
        "vowel": "เ-ือ",
        "length": "long",
        "final": "ย",
        "mark": "-่",
        "consonantClass": "high",
        "live": True,
        "tone": "low",
        "roman": "nʉ\u0300ai",
        "ipa": "nɯajL",
        "reason": {"rule": "mark", "via": "leader"},
    }


def test_words_that_sound_alike_share_a_key():
    assert sound_of("ข้า") == sound_of("ค่า") == sound_of("ฆ่า") != sound_of("ค้า")
    assert sound_of("หญ้า") == sound_of("ย่า")
    assert sound_of("cat") != sound_of("dog")


@pytest.mark.parametrize(
    "cut",
    [
        "คอม|พิว|เตอร์",
        "กรุง|เทพ|มหา|นคร",
        "ผล|ไม้",
        "ไอศ|กรีม",
        "โทร|ทัศน์",
        "โทร|ศัพท์",
        "ไปรษณีย์",
        "ขนม|ปัง",
        "ตากลม",
        "ช้า ๆ",
        "con |mèo",
        "",
    ],
)
def test_breaks_only_between_syllables(cut):
    assert "|".join(pieces(cut.replace("|", ""))) == cut


def test_any_letters_are_read_or_declined():
    letters = [chr(code) for code in range(0x0E01, 0x0E4F)] + list("กนมรหอวยาเ  ") * 6
    chance = random.Random(1)
    for _ in range(3000):
        text = "".join(chance.choices(letters, k=chance.randint(1, 9)))
        assert "".join(pieces(text)) == text
        assert all(syllable.view()["roman"] for syllable in read(text) or ())
