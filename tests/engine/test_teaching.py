"""Lessons: chosen letters, own words, by ear only, practice and the report."""

import pytest

from tests.engine.table import Table
from thaibingo.engine.intents import ChangeSettings, Drop, End, MakeCall, Mark, Pass, Rematch, Start
from thaibingo.engine.state_serializer import SCREEN
from thaibingo.engine.views.report import report
from thaibingo.shared.types import Word
from tools import simulate

MID_CLASS = tuple("กจฎฏดตบปอ")
WORDS = tuple(Word(f"คำ{number}", f"word {number}") for number in range(9))


@pytest.mark.parametrize(("size", "cells", "pool"), [(3, 8, 14), (4, 16, 28), (5, 24, 42)])
def test_board_sizes(size, cells, pool):
    table = Table(size=size)
    assert sum(s is not None for row in table.board(table.a).cells for s in row) == cells
    assert len(table.state.pool) == pool
    table.fill(table.a, [(i, i) for i in range(size) if table.symbol(table.a, (i, i))])
    assert table.places() == [(table.a, 1)]


def test_a_full_board_can_be_the_goal():
    table = Table(size=3, goal="full")
    table.fill(table.a, table.row(table.a, 0) + table.row(table.a, 1))
    assert table.places() == []
    table.fill(table.a, table.row(table.a, 2))
    assert table.places() == [(table.a, 1)]


def test_chosen_letters_are_the_pool_and_too_few_says_how_many_more():
    assert Table(letters=MID_CLASS, size=3).state.pool == MID_CLASS
    table = Table(start=False)
    refusal = table.resolve(ChangeSettings(table.a, {"letters": MID_CLASS, "size": 4}))
    assert (refusal.code, refusal.view()["facts"]) == ("too_few_symbols", {"count": 7})


def test_own_words_are_called_by_their_spoken_form():
    table = Table(words=(Word("ดํา\u200b", "black", "ดำ ดำ"), *WORDS), size=3)
    table.call("ดำ")
    assert table.you(table.b)["cue"] == {
        "spoken": "ดำ ดำ",
        "meaning": "black",
        "roman": "dam-dam",
        "phonemes": "damM damM",
    }
    assert dict(table.view(table.b)["glossary"])["คำ1"] == {"spoken": "คำ1", "meaning": "word 1"}


@pytest.mark.parametrize("bad", [Word(" "), Word("ก" * 41), WORDS[0], Word("ดี", "x" * 81)])
def test_a_bad_word_is_refused_by_its_number(bad):
    table = Table(start=False)
    refusal = table.resolve(ChangeSettings(table.a, {"words": (*WORDS, bad), "size": 3}))
    assert (refusal.code, refusal.facts) == ("bad_word", {"number": 10})


def test_by_ear_has_no_late_marks_or_hints_and_a_missed_letter_comes_once_more():
    table = Table(2, by_ear=True, hints=True, calling="host", host_plays=False)
    symbol = table.symbol(table.b, (0, 0))
    table.publish(symbol, table.symbol(table.b, (0, 1)))
    assert table.refusal(Mark(table.b, table.turn, (0, 0))) == "no_late_marks"
    assert "hints" not in table.you(table.b)["boards"][0]
    table.call(symbol)
    table.reveal()
    view = table.view(table.b)
    assert (view["called"].count(symbol), view["repeated"]) == (1, symbol)
    assert table.refusal(MakeCall(table.a, table.turn, symbol)) == "already_called"


def test_by_ear_a_repeat_marks_for_those_who_missed_and_not_twice_for_the_rest():
    table = Table(2, by_ear=True, letters=MID_CLASS[:8], size=3)
    for players in ([table.a], [table.a, table.b]):
        table.call("ก")
        for player in players:
            table.select(player, table.board(player).find("ก"))
        table.reveal()
    assert [len(table.board(player).marked) for player in (table.a, table.b)] == [1, 1]


def test_by_ear_a_letter_that_nobody_missed_is_not_repeated():
    table = Table(1, by_ear=True)
    table.call(symbol := table.symbol(table.a, (0, 0)))
    table.select(table.a, (0, 0))
    table.reveal()
    assert table.refusal(MakeCall(table.a, table.turn, symbol)) == "already_called"


def test_by_ear_a_random_tapper_makes_a_line_in_under_1_percent_of_games():
    assert simulate.tapper_wins(500) < 5


def test_letters_in_focus_and_their_look_alikes_are_on_the_board_for_one_game():
    for seed in range(20):
        table = Table(1, seed=seed, mode="mixed", focus=("ฎ", "-ึ"))
        assert all(map(table.board(table.a).find, ["ฎ", "ฏ", "-ิ", "-ี", "-ึ", "-ื"]))
    table.do(End(table.a), Rematch(table.a))
    assert table.state.settings.focus == ()


def test_a_practising_learner_meets_their_weak_letters_far_more_than_by_chance():
    weak = ("ฎ", "ฏ", "ฐ", "ฆ", "-ึ", "-ื")
    by_chance = simulate.weak_share(100, weak, practising=False)
    assert by_chance == pytest.approx(len(weak) / 72, abs=0.02)
    assert simulate.weak_share(100, weak, practising=True) > 2 * by_chance


def lesson():
    table = Table(4, letters=MID_CLASS[:8], size=3, calling="host", host_plays=False)
    table.d = list(table.state.seats)[3]
    for symbol, choices in [("ฎ", "ฎฏฏ"), ("ก", "ก-")]:
        table.call(symbol)
        for player, choice in zip((table.b, table.c, table.d), choices, strict=False):
            if choice == "-":
                table.do(Pass(player, table.turn))
            else:
                table.select(player, table.board(player).find(choice))
        table.answered_by = table.you(table.a)["answeredBy"]
        table.reveal()
    return table


def test_the_teacher_sees_who_has_answered_and_then_what_the_class_chose():
    table = lesson()
    assert table.answered_by == sorted([table.b, table.c])
    assert table.you(table.a)["tally"] == table.you(SCREEN)["tally"] == [("ก", 1), (None, 1)]
    assert "tally" not in table.you(table.b)


def test_the_report_scores_pupils_letters_and_confusions_and_outlasts_the_game():
    table = lesson()
    table.do(Drop(table.d), End(table.a), Rematch(table.a))
    seen = report(table.state, table.a)
    assert [(p["name"], p["right"], p["answered"], p["asked"]) for p in seen["players"]] == [
        ("B", 2, 2, 2),
        ("C", 0, 2, 2),
        ("D", 0, 1, 2),
    ]
    assert [(s["symbol"], s["right"], s["answered"]) for s in seen["symbols"]] == [
        ("ฎ", 1, 3),
        ("ก", 1, 2),
    ]
    assert seen["confusions"] == [{"symbol": "ฎ", "chosen": "ฏ", "count": 2}]
    assert seen["missed"] == ["ฎ", "ก"]
    assert [p["mistakes"] for p in seen["players"]] == [[], [("ฎ", "ฏ")], [("ฎ", "ฏ")]]


def test_a_pupil_gets_only_their_own_part_of_the_report():
    table = lesson()
    seen = report(table.state, table.b)
    assert ([p["name"] for p in seen["players"]], seen["confusions"], seen["missed"]) == (
        ["B"],
        [],
        [],
    )


def test_a_callers_own_pick_is_no_answer_but_their_own_draw_is():
    table = Table(1)
    for symbol in ("ก", None):
        table.call(symbol)
        table.do(Pass(table.a, table.turn))
        table.reveal()
    assert [s["symbol"] for s in report(table.state, table.a)["symbols"]] == table.state.called[1:]


def test_a_romanised_spoken_form_is_a_clue_and_the_word_is_what_is_said():
    table = Table(words=(Word("แมว", spoken="maeo"), *WORDS), size=3)
    table.call("แมว")
    assert table.you(table.b)["cue"] == {"spoken": "แมว", "roman": "maeo", "phonemes": "mɛːwM"}


def test_a_call_left_unanswered_is_missed_unless_the_pupil_was_offline():
    table = Table(2, calling="host", host_plays=False)
    table.call("ก")
    table.reveal()
    table.do(Drop(table.b))
    table.call("ข")
    table.reveal()
    assert report(table.state, table.a)["missed"] == ["ก"]


def test_a_long_list_is_covered_over_the_following_games():
    table, seen = Table(1, words=tuple(Word(f"w{number}") for number in range(120))), set()
    for _ in range(3):
        assert len(table.state.pool) == 42
        seen.update(table.state.pool)
        table.call()
        table.do(End(table.a), Rematch(table.a), Start(table.a))
    assert len(seen) == 120
