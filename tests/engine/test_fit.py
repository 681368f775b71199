"""With `fit`, a few symbols fill any board."""

from collections import Counter
from statistics import median

import pytest

from tests.engine.table import Table
from thaibingo.engine.intents import ChangeSettings, MakeCall, Mark, Pass
from thaibingo.engine.views.report import report
from tools import simulate

THREE = tuple("กขค")


def test_three_symbols_make_a_game_with_fit_and_are_refused_without():
    table = Table(start=False)
    for change, short in [({"letters": THREE}, 21), ({"letters": THREE[:2], "fit": True}, 1)]:
        refusal = table.resolve(ChangeSettings(table.a, change))
        assert (refusal.code, refusal.facts) == ("too_few_symbols", {"count": short})
    table.do(ChangeSettings(table.a, {"letters": THREE, "fit": True}))


@pytest.mark.parametrize("size", [3, 4, 5])
@pytest.mark.parametrize("count", [3, 5, 9, 23, 24])
def test_symbols_repeat_evenly_and_right_answers_fill_the_whole_board(size, count):
    letters = tuple("กขคฆงจฉชซฌญฎฏฐฑฒณดตถทธนบ"[:count])
    table = Table(1, letters=letters, size=size, fit=True, goal="full")
    board = table.board(table.a)
    copies = Counter(symbol for row in board.cells for symbol in row if symbol)
    assert max(copies.values()) - min(copies.values()) <= 1
    while table.state.in_play:
        table.call()
        if cells := board.unmarked_copies(table.state.pending.symbol):
            table.select(table.a, cells[-1])
        else:
            table.do(Pass(table.a, table.turn))
        table.reveal()
        assert table.you(table.a)["boards"][0]["result"] == "right"
    assert table.places() == [(table.a, 1)]
    assert set(table.state.called[:count]) == set(letters)
    (scores,) = report(table.state, table.a)["players"]
    assert scores["right"] == scores["asked"] == len(table.state.called)


def test_one_call_marks_one_cell_whether_answered_or_marked_late():
    table = Table(2, letters=THREE, fit=True, calling="host")
    table.call("ก")
    answered, second, *_ = table.board(table.a).unmarked_copies("ก")
    table.select(table.a, answered)
    table.do(Pass(table.b, table.turn))
    table.reveal()
    assert table.refusal(Mark(table.a, table.turn, second)) == "all_marked"
    assert "hints" not in table.you(table.a)["boards"][0]
    first, second, *_ = hints = table.you(table.b)["boards"][0]["hints"]
    assert len(hints) == 8
    table.mark(table.b, second)
    assert table.refusal(Mark(table.b, table.turn, first)) == "all_marked"
    assert table.you(table.b)["boards"][0]["result"] == "missed"


def test_a_symbol_can_be_picked_as_often_as_a_board_has_it():
    table = Table(1, letters=THREE, fit=True, size=3)
    for _ in range(table.view(table.a)["copies"]):
        table.call("ก")
        table.reveal()
    assert table.view(table.a)["called"] == ["ก"] * 3
    assert table.refusal(MakeCall(table.a, table.turn, "ก")) == "already_called"


def test_in_a_class_of_30_with_nine_letters_the_first_win_takes_at_least_8_calls():
    assert median(simulate.calls_to_first_win(15)) >= 8
