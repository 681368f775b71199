from itertools import product

import pytest

from thaibingo.shared.letters import LETTERS
from thaibingo.shared.reading import (
    TONE_SETS,
    compose,
    is_obscene,
    phonemes,
    read,
    read_syllable,
    read_word,
    spell,
    spelled_aloud,
    tone_family,
)


def symbols(kind):
    return [glyph for glyph, letter in LETTERS.items() if letter.kind == kind]


@pytest.mark.parametrize(
    ("parts", "text"),
    [
        (("ม", "-ื"), "มือ"),
        (("ม", "-ื", "ด"), "มืด"),
        (("ก", "เ-ีย", "", "-่"), "เกี่ย"),
        (("ก", "-ะ", "น"), "กัน"),
        (("ป", "เ-ะ", "น"), "เป็น"),
        (("ล", "เ-ะ", "น", "-่"), "เล่น"),
        (("ข", "แ-ะ", "ง"), "แข็ง"),
        (("ต", "โ-ะ", "น", "-้"), "ต้น"),
        (("ล", "เ-าะ", "ก"), "ล็อก"),
        (("ด", "-ัว", "ย", "-้"), "ด้วย"),
        (("ด", "เ-อ", "น"), "เดิน"),
        (("ล", "เ-อ", "ย"), "เลย"),
        (("น", "-ำ", "", "-้"), "น้ำ"),
        (("กล", "ใ-", "", "-้"), "ใกล้"),
        (("หม", "-า"), "หมา"),
        (("ค", "-า", "", "-๊"), None),
        (("ข", "-า", "", "-๋"), None),
        (("ก", "-ะ", "", "-่"), None),
        (("ก", "-ำ", "น"), None),
        (("ก", "เ-า", "น"), None),
        (("ก", "-า", "ห"), None),
        (("ก", "-ี", "ย"), None),
        (("ก", "-ู", "ว"), None),
        (("ก", "โ-ะ", "ร"), None),
        (("บ", "-ะ", "ส"), None),
        (("ก", "ฤ"), None),
        (("", "-า"), None),
        (("ก", "a"), None),
    ],
)
def test_spells(parts, text):
    assert spell(*parts) == text


def test_every_spelling_reads_back():
    initials = [*symbols("consonant"), "กร", "ขว", "ปล", "หน", "หล", "หว"]
    vowels, marks = symbols("vowel"), ["", *symbols("tone")]
    every_initial = product(initials, vowels, ["", *"กดบงนมยว"], marks)
    every_final = product("กหม", vowels, symbols("consonant"), ["", "-้"])
    made = [each for parts in (*every_initial, *every_final) if (each := compose(*parts))]
    assert len(made) > 20_000
    for syllable in made:
        by_rule = read_word(syllable.text, dictionary=False).syllables
        found = [(s.initial, s.final, s.tone) for s in by_rule]
        assert found == [(syllable.initial, syllable.final, syllable.tone)], syllable.text


def test_obscene_syllables_are_known_by_sound():
    assert all(map(is_obscene, [compose("ห", "-ี"), "ควย", "ฅวย", "เย็ด", "เญ็ด", "เหี้ย", "เฮี่ย"]))
    assert not any(map(is_obscene, ["หู", "หีบ", "ควาย", "เย็น", "สัตว์", "อึ", "cat"]))


@pytest.mark.parametrize("word", ["หี", "ควย", "หำ", "หมอย", "แตด"])
def test_a_tone_mark_does_not_disguise_the_worst(word):
    base = read_syllable(word)
    parts = (base.leader + base.initial, base.vowel, base.final)
    marked = [each for mark in symbols("tone") if (each := compose(*parts, mark))]
    assert marked
    assert all(map(is_obscene, marked))


def test_spelling_aloud_says_nothing_obscene_on_the_way():
    steps = spelled_aloud(read("ห้ำหั่น")[0])
    assert [step["text"] for step in steps] == ["หอ", "อำ", "ไม้โท", "ห้ำ"]


@pytest.mark.parametrize(
    "family", ["ปา ป่า ป้า ป๊า ป๋า", "คา ข่า ค่า ค้า ขา", "มา หม่า ม่า ม้า หมา", "กะ ก้ะ ก๊ะ ก๋ะ"]
)
def test_tone_families(family):
    for member in family.split():
        assert tone_family(member) == tuple(family.split())


def test_a_family_keeps_the_spelling_given_and_nothing_obscene():
    assert tone_family("ข้า")[2] == "ข้า"
    assert "หี" not in tone_family("ฮี")
    assert tone_family("ขนม") == tone_family("") == ()


def test_ready_sets_have_five_tones_of_one_sound():
    for bases in TONE_SETS.values():
        for base in bases:
            sounds = [phonemes(member).replace("ː", "") for member in tone_family(base)]
            assert "".join(sound[-1] for sound in sounds) == "MLFHR"
            assert len({sound[:-1] for sound in sounds}) == 1


@pytest.mark.parametrize(
    "steps",
    [
        "กอ อา กา ไม้โท ก้า",
        "มอ อือ มือ",
        "กอ อะ นอ กัน",
        "ปอ ลอ อา ปลา",
        "หอ นอ อา หนา ไม้โท หน้า",
        "บอ อา นอ บาน ไม้โท บ้าน",
    ],
)
def test_spells_aloud(steps):
    aloud = spelled_aloud(read_syllable(steps.split()[-1]))
    assert aloud == tuple({"text": text, "ipa": phonemes(text)} for text in steps.split())
