"""The beginner's path uses nothing before it has taught it."""

import pytest

from thaibingo.shared.letters import LETTERS
from thaibingo.shared.topics import TOPICS
from tools.measure_path import DATA, rows_of, shares
from tools.path_needs import needs

LESSONS = rows_of(DATA / "lessons.tsv")
EXAMPLES = {row["id"]: row["examples"].split() for row in rows_of(DATA / "rules.tsv")}
TWINS = {row["symbol"]: row["twin"] for row in rows_of(DATA / "twins.tsv")}
ORDER = [thing for lesson in LESSONS for thing in lesson["teaches"].split()]


def taught_by(thing: str) -> set[str]:
    return set(ORDER[: ORDER.index(thing) + 1])


def untaught(words: list[str], taught: set[str]) -> dict[str, set[str]]:
    lacking = {word: (needs(word) or {"a sure reading"}) - taught for word in words}
    return {word: things for word, things in lacking.items() if things}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson["id"])
def test_a_lesson_uses_only_what_has_been_taught(lesson: dict[str, str]) -> None:
    things, words = lesson["teaches"].split(), lesson["words"].split()
    assert 1 <= len(things) <= 5
    assert len(set(words)) >= 3
    assert untaught(words, taught_by(things[-1])) == {}
    for thing in things:
        assert untaught(EXAMPLES.get(thing, []), taught_by(thing)) == {}
        assert TWINS.get(thing, thing) in taught_by(thing)


def test_each_thing_is_taught_once_and_only_two_dead_letters_never() -> None:
    assert len(ORDER) == len(set(ORDER))
    assert {thing for thing in ORDER if thing[0] != "="} - LETTERS.keys() == EXAMPLES.keys()
    assert LETTERS.keys() - set(ORDER) == {"ฦ", "ฦๅ"}


def test_a_rule_is_shown_at_work_and_then_read_in_a_real_word() -> None:
    for lesson in LESSONS:
        for rule in EXAMPLES.keys() & lesson["teaches"].split():
            for words in (EXAMPLES[rule], lesson["words"].split()):
                assert any(rule in (needs(word) or ()) for word in words), rule


def test_every_word_has_a_meaning() -> None:
    own = {row["word"] for row in rows_of(DATA / "words.tsv") if row["en"] and row["vi"]}
    topics = {word.word for words in TOPICS.values() for word in words}
    used = {word for lesson in LESSONS for word in lesson["words"].split()}
    assert used - topics <= own <= used


@pytest.mark.parametrize(
    ("word", "things"),
    [
        ("มา", "ม -า"),
        ("ขา", "ข -า classes"),
        ("คน", "ค น โ-ะ hiddenO finals"),
        ("รัก", "ร ก -ะ hanAkat finals classes dead deadLow"),
        ("ม้า", "ม -า -้ classes lowMarks"),
        ("ใหม่", "ห ม ใ- -่ classes marks leadingHo"),
        ("ผล", "ผ ล โ-ะ hiddenO finals otherFinals classes"),
        ("ไทย", "ท ย ไ- silent"),
        ("ทราย", "ท ร ย -า finals thoRo"),
        ("จริง", "จ ร ง =จริง"),
    ],
)
def test_a_word_needs_its_rules_as_well_as_its_letters(word: str, things: str) -> None:
    assert needs(word) == {"join", *things.split()}


def test_a_share_counts_running_words_and_only_those_read_right() -> None:
    table = [("มา", "2", "maːM"), ("ขา", "1", "kʰaːR"), ("นา", "1", "naːH")]
    rows = [dict(zip(("word", "frequency", "readings"), row, strict=True)) for row in table]
    found = {lesson["id"]: share for lesson, share in shares(rows)}
    assert (found["first"], found["classes"], found["last"]) == (50, 75, 75)
