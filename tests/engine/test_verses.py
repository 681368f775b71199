"""The verses' rhyme and metre.

A couplet that ends on a level tone is lục bát. That form can't end on a sharp one, so the others
are vè: four phrases of four syllables, whose middle two rhyme.
"""

import re
import unicodedata
from collections import Counter
from typing import get_args

import pytest

from thaibingo.shared.constants import MAX_VERSE_LINE_LENGTH
from thaibingo.shared.types import NumberWords
from thaibingo.shared.verses import COUPLETS, OPENINGS, rhyme_of
from thaibingo.shared.vietnamese import number_words

HUYEN = "\u0300"
TONES = f"[{HUYEN}\u0301\u0303\u0309\u0323]"
ONSET = re.compile("^(ngh|ng|nh|ch|gh|gi(?=[aăâeoôơuư])|kh|ph|qu|th|tr|[bcdđghklmnprstvx])?")
# Vần thông: rimes that poets pair.
NEAR = [
    {"ôi", "ơi", "ươi", "uôi", "ui"},
    {"ong", "ông"},
    {"ay", "ây"},
    {"au", "âu", "ao"},
    {"ăm", "âm"},
    {"ăn", "ân"},
    {"iu", "iêu"},
    {"o", "ô"},
    {"e", "ê"},
    {"ôt", "uôt"},
    {"ôn", "uôn", "on"},
    {"in", "inh"},
]
ALL = [(rhyme, *couplet) for rhyme, couplets in COUPLETS.items() for couplet in couplets]
NUMBERS = [(number, words) for number in range(1, 91) for words in get_args(NumberWords)]


def syllables(line):
    return re.findall(r"\w+", line.lower())


def tone(syllable):
    return "".join(re.findall(TONES, unicodedata.normalize("NFD", syllable)))


def is_level(syllable):
    return tone(syllable) in ("", HUYEN)


def rime(syllable):
    bare = unicodedata.normalize("NFC", re.sub(TONES, "", unicodedata.normalize("NFD", syllable)))
    return re.sub("^(o(?=[aăe])|u(?=[âêy]))", "", ONSET.sub("", bare)).replace("yê", "iê")


def rhymes(one, other):
    rimes = {rime(one), rime(other)}
    return is_level(one) == is_level(other) and (len(rimes) == 1 or any(map(rimes.issubset, NEAR)))


def is_luc_bat(first, second):
    six, eight = syllables(first), syllables(second)
    return (
        [is_level(each) for each in six[1::2]] == [True, False, True]
        and [is_level(each) for each in eight[1::2]] == [True, False, True, True]
        and (len(six), len(eight)) == (6, 8)
        and rhymes(six[5], eight[5])
        and tone(eight[5]) != tone(eight[7])
    )


def is_ve(first, second):
    if any(
        len(syllables(line)) != 8 or not line.split()[3].endswith(",") for line in (first, second)
    ):
        return False
    ends = syllables(f"{first} {second}")[3::4]
    return list(map(is_level, ends)) == [False, True, True, False] and rhymes(ends[1], ends[2])


def test_the_judge_knows_a_folk_couplet_from_a_broken_one():
    assert is_luc_bat("Trâu ơi ta bảo trâu này", "Trâu ra ngoài ruộng, trâu cày với ta")
    assert not is_luc_bat("Trâu ơi ta bảo trâu này", "Trâu ra ngoài ruộng, trâu bừa với ta")
    assert not is_ve("Tết về đầu ngõ, nắng trải đầy sân", "Cả xóm vui vầy, ông ngồi bế cháu")
    assert rhymes("hoài", "hai")
    assert not rhymes("hái", "hai")


def test_every_couplet_keeps_its_metre():
    broken = [each for each in ALL if not (is_luc_bat if is_level(each[0]) else is_ve)(*each[1:])]
    assert broken == []
    assert {len(syllables(line)) for line in OPENINGS} == {8}


def test_a_couplet_rhymes_with_each_of_its_numbers_and_with_no_other():
    for number, words in NUMBERS:
        said = number_words(number, words).split()[-1]
        rhyming = [each[1:] for each in ALL if rhymes(syllables(each[2])[-1], said)]
        assert rhyming == COUPLETS[rhyme_of(number, words)], said


@pytest.mark.parametrize("words", get_args(NumberWords))
def test_there_are_two_couplets_for_each_number(words):
    for rhyme, numbers in Counter(rhyme_of(number, words) for number in range(1, 91)).items():
        assert len(COUPLETS[rhyme]) >= 2 * numbers


def test_no_line_comes_twice_or_says_a_number():
    lines = [*OPENINGS, *(line for _, *couplet in ALL for line in couplet)]
    counting = {word for each in NUMBERS for word in number_words(*each).split()}
    assert len(set(lines)) == len(lines)
    assert [line for line in lines if counting.intersection(syllables(line))] == []
    assert all(unicodedata.is_normalized("NFC", line) for line in lines)
    assert max(map(len, lines)) <= MAX_VERSE_LINE_LENGTH


@pytest.mark.parametrize(
    ("number", "southern", "northern"),
    [
        (14, "mười bốn", "mười bốn"),
        (20, "hai mươi", "hai mươi"),
        (21, "hăm mốt", "hai mươi mốt"),
        (24, "hăm bốn", "hai mươi tư"),
        (25, "hăm lăm", "hai mươi lăm"),
        (84, "tám mươi bốn", "tám mươi tư"),
    ],
)
def test_number_words_by_region(number, southern, northern):
    assert number_words(number, "southern") == southern
    assert number_words(number, "northern") == northern
