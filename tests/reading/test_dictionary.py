"""The rules and the dictionary together. The expected readings are model-written."""

import subprocess
import sys

import pytest

from thaibingo.shared.reading import (
    MissingDictionaryError,
    _dictionary,
    phonemes,
    pieces,
    read,
    read_syllable,
    read_word,
)
from thaibingo.shared.reading._sound import heard
from thaibingo.shared.reading._tables import abbreviations, known_words, meanings, unsettled_words

PROVINCES = """
กระบี่ LL กรุงเทพมหานคร MFHRHM กาญจนบุรี MLHLM กาฬสินธุ์ MHR กำแพงเพชร MMH ขอนแก่น RL จันทบุรี MHLM
ฉะเชิงเทรา LMM ชลบุรี MLM ชัยนาท MF ชัยภูมิ MHM ชุมพร MM เชียงราย MM เชียงใหม่ ML ตรัง M ตราด L
ตาก L นครนายก HMMH นครปฐม HMLR นครพนม HMHM นครราชสีมา HMFHRM นครศรีธรรมราช HMRMHF นครสวรรค์ HMLR
นนทบุรี MHLM นราธิวาส HMHF น่าน F บึงกาฬ MM บุรีรัมย์ LMM ปทุมธานี LMMM ประจวบคีรีขันธ์ LLMMR
ปราจีนบุรี MMLM ปัตตานี LMM พะเยา HM พระนครศรีอยุธยา HHMRLHHM พังงา MM พัทลุง HHM พิจิตร HL
พิษณุโลก HLHF เพชรบุรี HHLM เพชรบูรณ์ HHM แพร่ F ภูเก็ต ML มหาสารคาม HRRHM มุกดาหาร HMR
แม่ฮ่องสอน FFR ยโสธร HRM ยะลา HM ร้อยเอ็ด HL ระนอง HM ระยอง HM ราชบุรี FHLM ลพบุรี HLM ลำปาง MM
ลำพูน MM เลย M ศรีสะเกษ RLL สกลนคร LMHM สงขลา RR สตูล LM สมุทรปราการ LLMM สมุทรสงคราม LLRM
สมุทรสาคร LLRM สระแก้ว LF สระบุรี LLLM สิงห์บุรี RLM สุโขทัย LRM สุพรรณบุรี LMLM สุราษฎร์ธานี LFMM
สุรินทร์ LM หนองคาย RM หนองบัวลำภู RMMM อ่างทอง LM อำนาจเจริญ MFLM อุดรธานี LMMM อุตรดิตถ์ LLHL
อุทัยธานี LMMM อุบลราชธานี LMFHMM
"""


@pytest.mark.parametrize(
    ("word", "roman", "source"),
    [
        ("แมว", "mɛɛo", "both"),
        ("เขวี้ยง", "khwîang", "rule"),
        ("ผลกระทบ", "phǒn-krà-thóp", "dictionary"),
        ("วาสนา", "wâat-sà-nǎa", "dictionary"),
        ("จักรวาล", "jàk-krà-waan", "dictionary"),
        ("ผลกระทบใหญ่", "phǒn-krà-thóp-yài", "dictionary"),
        # The dictionary has these wrong: a tone, a vowel, a length, and another word's sounds.
        ("ข้อแม้", "khɔ̂ɔ-mɛ́ɛ", "rule"),
        ("ข้าวเหนียว", "khâao-nǐao", "both"),
        ("เกาะ", "kɔ̀", "both"),
        ("ไม่ได้", "mâi-dâai", "rule"),
        ("ไหว้", "wâai", "both"),
        ("ร้องไห้", "rɔ́ɔng-hâai", "both"),
        ("คอมพิวเตอร์", "khɔm-phiu-tə̂ə", "dictionary"),
    ],
)
def test_a_reading_says_where_it_comes_from(word, roman, source):
    found = read_word(word)
    assert ("-".join(each.roman for each in found.syllables), found.source) == (roman, source)


def test_a_word_from_the_dictionary_is_still_explained():
    views = [syllable.view() for syllable in read("วาสนา")]
    assert [view["text"] for view in views] == ["วาส", "ส", "นา"]
    assert views[-1]["reason"] == {"rule": "live", "via": "borrowed"}
    assert "ผลก" not in pieces("ผลกระทบ")


@pytest.mark.parametrize("word", ["บิกินี", "ดัตช์", "อิลลินอยส์", "แวมไพร์"])
def test_is_unsure_where_nothing_vouches_for_the_tone(word):
    assert read(word) is None


@pytest.mark.parametrize("word", ["นพ", "พลิ", "ไอคอน"])
def test_declines_a_bare_stem_and_a_loanword_that_speakers_differ_on(word):
    assert read_word(word, dictionary=False)
    assert read(word) is None


@pytest.mark.parametrize("word", ["บุรณ", "ทชภ", "ผศ", "บร"])
def test_declines_a_stem_initials_and_what_the_dictionary_contradicts(word):
    assert word not in unsettled_words()
    assert read_word(word, dictionary=False)
    assert read(word) is None


def test_reads_the_provinces():
    words = PROVINCES.split()
    expected = dict(zip(words[::2], words[1::2], strict=True))
    assert len(expected) == 77
    assert {word: "".join(each.ipa[-1] for each in read(word)) for word in expected} == expected


def test_every_respelled_word_is_read_as_listed():
    for word, said in known_words().items():
        expected = [heard(read_syllable(each).ipa) for each in said]
        assert [heard(each.ipa) for each in read(word) or ()] == expected, word


def test_every_abbreviation_and_nearly_every_word_with_a_meaning_is_read():
    assert [short for short in abbreviations() if not read(short)] == []
    assert sum(not read(word) for word in meanings()) < len(meanings()) / 200


def test_a_repeat_mark_repeats_one_word_once():
    assert phonemes("น่ารักๆ") == "naːF rakH naːF rakH"
    assert phonemes("ดีมากๆๆๆ") == "diːM maːkF maːkF"
    for dictionary in (True, False):
        assert len(read_word("กะ", "กะ" * 40 + "ๆ" * 100, dictionary=dictionary).syllables) <= 80


def test_a_missing_dictionary_names_the_command_that_builds_it(monkeypatch, tmp_path):
    monkeypatch.setattr(_dictionary, "files", lambda _package: tmp_path)
    with pytest.raises(MissingDictionaryError, match=r"python -m tools\.tasks dictionary"):
        _dictionary._lines.__wrapped__()


READY_MADE_GAMES = """
import json, sys
from thaibingo.room.on_device import DeviceRoom
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
for lesson in ({}, {"topic": "food"}, {"tones": ["กา", "มา"], "fit": True}, {"variant": "loto"},
    {"syllables": {"initials": ["ก", "ม"], "vowels": ["-า", "-ี"]}, "fit": True},
    {"words": [{"word": word} for word in ("mèo", "chó", "gà")], "fit": True}):
    room = DeviceRoom("ABCD")
    payload = json.dumps({"name": "A", "settings": {"sameScreen": True, **lesson}})
    for step in (("room:create", payload, "token"), ("game:start",)):
        assert json.loads(room.step(0, *step))["ack"]["ok"]
"""


def test_a_game_without_thai_words_of_its_own_opens_no_dictionary():
    """A device has not fetched it then."""
    run = subprocess.run([sys.executable, "-c", READY_MADE_GAMES], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert [path for path in run.stdout.split() if path.endswith((".bin", ".tsv"))] == []
