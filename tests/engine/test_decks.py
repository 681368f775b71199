"""Syllables, tones and topics; words that sound alike; and reading instead of listening."""

from collections import Counter
from typing import get_args

import pytest

from tests.engine.table import Table
from thaibingo.engine.intents import ChangeSettings, End, Mark, Pass, Rematch, Reveal
from thaibingo.engine.state_serializer import SCREEN
from thaibingo.engine.variants import deck_of
from thaibingo.engine.views.report import report
from thaibingo.shared.letters import LETTERS
from thaibingo.shared.topics import TOPICS
from thaibingo.shared.types import Syllables, TopicName, Word
from tools import simulate

MARKS = ("", "-่", "-้", "-๊", "-๋")
FILLERS = tuple(Word(word, f"the {word}") for word in ("กา", "ดี", "ตู", "ปลา", "นก", "มด"))


def of_kind(kind):
    return tuple(glyph for glyph, letter in LETTERS.items() if letter.kind == kind)


def pool_of(*parts, seed=1, **settings):
    syllables = Syllables(*map(tuple, parts))
    return Table(1, seed=seed, syllables=syllables, fit=True, **settings).state.pool


def refusal_of(**settings):
    table = Table(1, start=False)
    return table.resolve(ChangeSettings(table.a, settings))


def test_syllables_are_rightly_spelled_and_in_the_teachers_order():
    assert pool_of("มก", ["-ื", "-า"]) == ("มือ", "มา", "กือ", "กา")
    assert pool_of("ก", ["เ-ีย", "-ะ"], ["", "น"], ["-่"]) == ("เกี่ย", "เกี่ยน", "กั่น")


def test_what_thai_does_not_write_and_what_is_obscene_are_left_out():
    assert pool_of("ค", ["-า"], [""], MARKS) == ("คา", "ค่า", "ค้า")
    assert pool_of("หดตป", ["-ี"]) == ("ดี", "ตี", "ปี")


def test_a_generated_pool_keeps_one_of_two_that_sound_alike_and_not_always_the_same():
    pools = [pool_of("ขค", ["-า"], [""], MARKS, seed=seed) for seed in range(10)]
    assert {len(pool) for pool in pools} == {5}
    assert Counter(s for pool in pools for s in pool).keys() >= {"ข้า", "ค่า"}
    assert not any("ข้า" in pool and "ค่า" in pool for pool in pools)


def test_from_every_letter_a_game_takes_near_neighbours_and_keeps_its_focus():
    parts = (of_kind("consonant"), of_kind("vowel"), ("", *"กงดนบมยว"), MARKS)
    pools = [pool_of(*parts, seed=seed, focus=("เรื่อง", "หี", "nonsense")) for seed in range(4)]
    assert all(len(set(pool)) == 42 and "เรื่อง" in pool and "หี" not in pool for pool in pools)
    assert len(set().union(*pools)) > 120


@pytest.mark.parametrize(
    "parts",
    [
        (["x"], ["-า"]),
        (["ก"], ["ก"]),
        (["ก"], []),
        ([], ["-า"]),
        ("ก", ["-า"], ["-า"]),
        ("ก", ["-า"], [], ["1"]),
    ],
)
def test_parts_that_are_no_such_thing_are_refused(parts):
    assert refusal_of(syllables=Syllables(*map(tuple, parts)), fit=True).code == "bad_settings"


def test_tones_are_whole_families():
    assert Table(tones=("ป้า",), fit=True).state.pool == ("ปา", "ป่า", "ป้า", "ป๊า", "ป๋า")
    pool = Table(tones=("กา", "ปา", "ตี", "ดู", "โต"), size=3).state.pool
    assert sorted(Counter(s.rstrip("า").strip("่้๊๋") for s in pool).values()) == [4, 5, 5]
    refusal = refusal_of(tones=("ปา", "กาแฟ"), fit=True)
    assert (refusal.code, refusal.facts) == ("not_a_syllable", {"number": 2})


def test_the_reveal_explains_the_tone_and_the_call_does_not():
    table = Table(tones=("กา",), fit=True, sound="caller")
    table.publish("ก๋า")
    table.call("ก้า")
    assert (table.view(table.c)["reading"], "cue" in table.you(table.c)) == (None, False)
    assert table.you(table.b)["cue"] == {"spoken": "ก้า", "roman": "kâa", "phonemes": "kaːF"}
    table.reveal()
    reading = table.view(table.c)["reading"]
    assert [step["text"] for step in reading["steps"]] == ["กอ", "อา", "กา", "ไม้โท", "ก้า"]
    assert (reading["syllables"][0]["tone"], reading["syllables"][0]["reason"]) == (
        "falling",
        {"rule": "mark"},
    )


def test_the_glossary_says_where_a_word_may_break():
    table = Table(words=(Word("คอมพิวเตอร์"), *FILLERS), fit=True)
    assert dict(table.view(table.a)["glossary"])["คอมพิวเตอร์"]["pieces"] == ["คอม", "พิว", "เตอร์"]


@pytest.mark.parametrize("task", ["listen", "picture", "read"])
@pytest.mark.parametrize("topic", get_args(TopicName)[1:])
def test_every_topic_fills_a_board_with_words_that_speak_and_have_their_own_picture(topic, task):
    table = Table(1, topic=topic, task=task)
    view = table.view(table.a)
    assert (view["deck"], len(view["pool"]), table.state.alike) == (
        "topic",
        min(42, len(TOPICS[topic])),
        (),
    )
    for _, cue in view["glossary"]:
        assert all((cue["phonemes"], cue["image"], cue["meaning"], cue["meanings"]["vi"]))


def test_without_sound_every_device_gets_the_picture_or_the_word():
    for task, written in [("picture", None), ("read", "แมว")]:
        table = Table(topic="animals", task=task, sound="screen", calling="host")
        table.call("แมว")
        for viewer in (table.b, SCREEN):
            cue = table.you(viewer)["cue"]
            assert (cue["meaning"], cue.get("written")) == ("cat", written)


def test_words_with_no_meaning_cannot_be_found_by_it():
    refusal = refusal_of(words=(Word("แมว"), Word("หมา"), *FILLERS), size=3, task="read")
    assert (refusal.code, refusal.facts) == ("needs_meanings", {"count": 2})


@pytest.mark.parametrize(
    ("called", "other", "task"),
    [
        (Word("ข้า", "I"), Word("ค่า", "value"), "listen"),
        (Word("หญ้า"), Word("ย่า"), "listen"),
        (Word("สุนัข", "dog"), Word("หมา", "Dog"), "picture"),
    ],
)
def test_two_words_that_one_call_fits_never_make_a_right_answer_wrong(called, other, task):
    table = Table(2, words=(called, other, *FILLERS), size=3, task=task, calling="host")
    own, twin = map(table.board(table.b).find, (called.word, other.word))
    table.call(called.word)
    assert table.you(table.b)["cue"].get("needsMeaning", False) == (task == "listen")
    table.select(table.b, twin)
    table.reveal()
    (board,) = table.you(table.b)["boards"]
    assert (board["result"], board["marked"], "hints" in board) == ("right", [twin], False)
    assert report(table.state, table.a)["confusions"] == []
    assert table.refusal(Mark(table.b, table.turn, own)) == "all_marked"
    table.call(other.word)
    table.do(Pass(table.b, table.turn))
    table.reveal()
    table.mark(table.b, own)


def test_the_microphone_takes_a_word_that_sounds_the_same():
    state = Table(syllables=Syllables(tuple("ขดต"), ("-า",), (), ("-้",)), fit=True).state
    assert deck_of(state).match("ค่า", state.pool) == ["ข้า"]


@pytest.mark.parametrize(
    "settings",
    [
        {"syllables": {"initials": list("กดตป"), "vowels": ["-า", "-ี", "-ู"]}, "size": 3},
        {"tones": ["ปา"], "fit": True},
        {"tones": ["ปา"], "fit": True, "byEar": True, "calling": "auto", "interval": 1},
        {"topic": "food", "task": "read", "size": 3},
    ],
    ids=str,
)
def test_bots_play_every_deck_to_its_end(settings):
    figures = simulate.BotFigures()
    state = simulate.play_among_bots(1, settings, figures)
    assert (figures.finished, bool(state.wins)) == (1, True)


def test_the_report_explains_its_words_between_games_while_the_lesson_has_them():
    table = Table(topic="animals")
    table.call()
    word = table.state.pending.symbol
    table.do(Reveal(table.state.caller_id, table.turn), End(table.a), Rematch(table.a))
    ((symbol, cue),) = report(table.state, table.a)["glossary"]
    assert (symbol, bool(cue["image"])) == (word, True)
    table.do(ChangeSettings(table.a, {"topic": "colours"}))
    assert "glossary" not in report(table.state, table.a)


def test_a_lists_own_romanisation_and_picture_reach_the_call():
    words = [Word(w, roman=r, picture=p) for w, r, p in zip("กขค", "gkc", "🐔🥚🐃", strict=True)]
    table = Table(words=tuple(words), fit=True, task="picture")
    table.call("ข")
    cue = table.you(table.b)["cue"]
    assert (cue["roman"], cue["picture"]) == ("k", "🥚")
