"""What sets of the generated decks deal. People have these on laminated sheets.

If a digest differs, mend the dealing, never the digest. A new way to deal is a new edition.
"""

from hashlib import sha256
from random import Random

import pytest

from tests.engine.table import Table
from thaibingo.engine import intents as i
from thaibingo.engine import paper_sets
from thaibingo.engine.decks import lesson_deck
from thaibingo.engine.rules.settings import problem_with
from thaibingo.shared.letters import LETTERS
from thaibingo.shared.reading import TONE_SETS
from thaibingo.shared.types import Settings, Syllables

MARKS = ("", "-่", "-้", "-๊", "-๋")
FINALS = ("", *"กดบงนมยวสลรตฟ")
VOWELS = tuple(symbol for symbol, letter in LETTERS.items() if letter.kind == "vowel")
INITIALS = (*"กขคงจฉชซดตถทนบปผฝพฟมยรลวศสหอฮ", "หง", "หน", "หม", "หย", "หล", "หว", "กร", "ปล", "คว")


def drawn_lessons():
    chance = Random(1)
    for _ in range(60):
        parts = (INITIALS, VOWELS, FINALS, MARKS)
        chosen = (tuple(chance.sample(part, chance.randint(2, 5))) for part in parts)
        yield Settings(syllables=Syllables(*chosen), fit=True)


def syllables(*parts):
    return Settings(syllables=Syllables(*map(tuple, parts)), fit=True)


LESSONS = {
    "coarse syllables": [
        syllables("กปอฮ", ["-ี", "-ู", "เ-ีย"], [""], ["", "-้"]),
        syllables("สรงด", ["-ะ", "แ-", "เ-ีย"], "ดนก", ["", "-้"]),
    ],
    "ไหว้ beside ว่าย": [syllables(["ว", "หว", "ห"], ["ไ-", "-า"], ["", "ย"], MARKS[:3])],
    "irregular words": [syllables(["บ", "ช", "ซ", "พล"], ["-ะ", "-อ", "-ี"], "สง", [""])],
    "every part": [syllables(INITIALS, VOWELS, FINALS, MARKS)],
    "drawn parts": list(drawn_lessons()),
    "ready tones": [
        Settings(tones=bases, size=size) for bases in TONE_SETS.values() for size in (3, 4)
    ],
    "coarse tones": [Settings(tones=("ปี", "กู", "อี", "เฮีย", "สัด", "แรด", "เงียน", "ไหว้", "ว่าย"))],
}
FIRST_EDITION = {
    "coarse syllables": "236d2639c007",
    "ไหว้ beside ว่าย": "b0a08abb01b8",
    "irregular words": "da1f1b1fb2c1",
    "every part": "544e7b1dcf44",
    "drawn parts": "036dbe66a64c",
    "ready tones": "868b6d68235c",
    "coarse tones": "df16ec35e06f",
}
SECOND_EDITION = {
    "coarse syllables": "b2711c491769",
    "ไหว้ beside ว่าย": "ecaa94fe818f",
    "irregular words": "e028b22c6111",
    "every part": "ad2137115166",
    "drawn parts": "76458d1e1972",
    "ready tones": "7fca19dfe2d5",
    "coarse tones": "5e9691e6b815",
}
COARSE = {"ปี้", "เฮี้ย", "สัด", "แรด", "เงี้ยน", "อี", "กู"}


def digest(lessons, codes):
    sets = ((lesson, paper_sets.open_set(lesson, code, 1)) for lesson in lessons for code in codes)
    dealt = [(s.pool, s.pool and paper_sets.board(lesson, s, 1)) for lesson, s in sets]
    return sha256(ascii(dealt).encode()).hexdigest()[:12]


@pytest.mark.parametrize("kind", LESSONS)
def test_a_set_of_the_first_edition_deals_as_it_did(kind):
    assert digest(LESSONS[kind], ["BK47", "TET27"]) == FIRST_EDITION[kind]


@pytest.mark.parametrize("kind", LESSONS)
def test_a_set_of_the_second_edition_deals_as_it_did(kind):
    assert digest(LESSONS[kind], ["XBK472"]) == SECOND_EDITION[kind]


def pool(lesson, code):
    return set(paper_sets.open_set(lesson, code, 1).pool)


def test_only_the_old_sets_have_what_a_teacher_would_not_call():
    lessons = [*LESSONS["coarse syllables"], *LESSONS["coarse tones"]]
    new_codes = [paper_sets.new_code(Random(seed)) for seed in range(5)]
    assert [paper_sets.tidy_code(code.lower()) for code in new_codes] == new_codes
    assert set().union(*(pool(lesson, "BK47") for lesson in lessons)) >= COARSE
    for lesson in lessons:
        assert COARSE.isdisjoint(lesson_deck(lesson).symbols)
        assert all(COARSE.isdisjoint(pool(lesson, code)) for code in new_codes)


def test_a_printed_lesson_that_the_filter_leaves_short_is_still_played():
    """Eight syllables filled a small board, and one of them is กู."""
    table = Table(start=False, size=3, syllables=Syllables(tuple("กดตบ"), ("-า", "-ู")))
    assert problem_with(table.state.settings) is None
    table.do(i.AddPaper(table.a, 2, "BK47"), i.Start(table.a))
    assert len(table.state.pool) == 8
    assert lesson_deck(table.state.settings).cue("กู")["roman"] == "kuu"
    table.do(i.End(table.a), i.Rematch(table.a), i.ClearPaper(table.a), i.Start(table.a))
    assert set(table.state.pool) == {"กา", "ดา", "ดู", "ตา", "ตู", "บา", "บู"}
