"""The beginner's path uses nothing before it has taught it."""

import json

import pytest

from thaibingo.shared.letters import LETTERS
from thaibingo.shared.reading import read
from tools.measure_path import sentence_shares, shares
from tools.path_drills import build, respelling, sound_of
from tools.path_needs import needs
from tools.path_tables import DATA, LESSONS, RULES, brought_by, examples_of, rows_of

EXAMPLES = {name: examples_of(rule) for name, rule in RULES.items()}
# A style of letters is shown by letters, which are no words.
WORDS_OF = {name: EXAMPLES[name] for name, rule in RULES.items() if rule["about"] != "type"}
TEXTS = rows_of(DATA / "sentences.tsv") + rows_of(DATA / "scenes.tsv")
TWINS = {row["symbol"]: row["twin"] for row in rows_of(DATA / "twins.tsv")}
ORDER = [thing for lesson in LESSONS for thing in lesson["teaches"].split()]


def taught_by(thing: str) -> set[str]:
    return set().union(*map(brought_by, ORDER[: ORDER.index(thing) + 1]))


def untaught(words: list[str], taught: set[str]) -> dict[str, set[str]]:
    by_rule = [word for word in words if f"={word}" not in taught]
    lacking = {word: (needs(word) or {"a sure reading"}) - taught for word in by_rule}
    return {word: things for word, things in lacking.items() if things}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson["id"])
def test_a_lesson_uses_only_what_has_been_taught(lesson: dict[str, str]) -> None:
    things, words = lesson["teaches"].split(), lesson["words"].split()
    assert 1 <= len(things) <= 5
    assert len(set(words)) >= 3
    assert untaught(words, taught_by(things[-1])) == {}
    for thing in things:
        assert untaught(WORDS_OF.get(thing, []), taught_by(thing)) == {}
        assert TWINS.get(thing, thing) in taught_by(thing)


@pytest.fixture(scope="module")
def made():
    return json.loads(build())


@pytest.mark.parametrize("at", range(len(LESSONS)), ids=[lesson["id"] for lesson in LESSONS])
def test_sentences_signs_drills_and_stories_use_only_what_has_been_taught(at, made):
    name, things = LESSONS[at]["id"], LESSONS[at]["teaches"].split()
    taught, drills = taught_by(things[-1]), made["drills"]
    vocabulary = {word for lesson in LESSONS[: at + 1] for word in lesson["words"].split()}
    texts = [row for row in TEXTS if row["lesson"] == name]
    assert len(texts) >= (2 if at else 0)
    for row in texts:
        assert set(row["thai"].split()) <= vocabulary
        assert row["en"]
        assert row["vi"]
    stories = [row["thai"] for row in rows_of(DATA / "stories.tsv") if row["after"] == name]
    tables = (drills["fresh"], drills["tricky"])
    asked = [word for thing in things for table in tables for word in table.get(thing, ())]
    paired = [word for family in drills["pairs"] for word in family if family[word] == at]
    assert untaught([*asked, *paired, *" ".join(stories).replace("/", "").split()], taught) == {}


def test_a_new_syllable_is_shown_nowhere_else_and_needs_what_it_tests(made):
    shown = {entry["word"] for entry in made["words"]}
    for thing, syllables in made["drills"]["fresh"].items():
        assert not shown & set(syllables)
        assert all(thing in needs(syllable) for syllable in syllables)
        if thing in RULES:
            assert len(syllables) >= 6


def test_a_respelling_sounds_like_its_word_and_a_misreading_does_not(made):
    def roman(word):
        return sound_of(list(read(word)))[1]

    for rule in RULES.values():
        for word, written in zip(examples_of(rule), rule["examples"].split(), strict=True):
            if "=" in written:
                assert respelling(written.partition("=")[2])[1] == roman(word)
    for table in (made["drills"]["wrong"], *made["drills"]["tricky"].values()):
        for word, wrong in table.items():
            assert len({roman(word), *(sound[1] for sound in wrong)}) == 4, word


def test_a_letter_s_name_is_romanised_as_words_are():
    for letter in LETTERS.values():
        if letter.kind in ("consonant", "digit"):
            said = [one.roman for word in letter.spoken.split() for one in read(word)]
            assert letter.roman.replace("-", " ").split() == said
    assert LETTERS["จ"].roman == "jɔɔ jaan"
    assert len({LETTERS[vowel].roman for vowel in ("โ-ะ", "โ-", "เ-าะ", "-อ")}) == 4


def test_each_thing_is_taught_once_and_only_two_dead_letters_never() -> None:
    assert len(ORDER) == len(set(ORDER))
    assert {thing for thing in ORDER if thing[0] != "="} - LETTERS.keys() == EXAMPLES.keys()
    assert LETTERS.keys() - set(ORDER) == {"ฦ", "ฦๅ"}


def test_a_rule_is_shown_at_work_and_then_read_in_a_real_word() -> None:
    for lesson in LESSONS:
        for rule in EXAMPLES.keys() & lesson["teaches"].split():
            # The reader takes a stretched vowel in its stride, so no word needs that rule.
            if RULES[rule]["about"] not in ("tone", "spelling") or rule == "stretched":
                assert RULES[rule]["about"] == "type" or {*EXAMPLES[rule]} & {
                    *lesson["words"].split()
                }
                continue
            for words in (EXAMPLES[rule], lesson["words"].split()):
                assert any(rule in (needs(word) or ()) for word in words), rule


def test_every_word_has_a_meaning(made) -> None:
    own = {row["word"] for row in rows_of(DATA / "words.tsv") if row["en"] and row["vi"]}
    looked_up = {one["word"] for one in made["words"] if one["cue"].get("meanings", {}).get("vi")}
    used = {word for lesson in LESSONS for word in lesson["words"].split()}
    in_stories = {word for row in rows_of(DATA / "stories.tsv") for word in row["thai"].split()}
    assert (used | in_stories) - looked_up - {"/"} <= own <= used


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


def test_sounding_out_and_having_been_taught_are_measured_apart() -> None:
    found = sentence_shares(["แมวชอบนม", "แมวชอบกระรอก"])
    assert found == {"sounded out": (100, 100), "taught": (pytest.approx(500 / 6), 50)}
