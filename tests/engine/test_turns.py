"""Thai Bingo: the deal, and a turn."""

import pytest

from tests.engine.table import Table
from thaibingo.engine import effects as fx
from thaibingo.engine.intents import End, MakeCall, Mark, Pass, Reveal, Select, Start
from thaibingo.engine.resolution import Resolution
from thaibingo.engine.state import Answer, Call
from thaibingo.shared.letters import LETTERS
from thaibingo.shared.types import Phase


@pytest.mark.parametrize(
    ("settings", "size", "kinds"),
    [
        ({}, 42, {"consonant"}),
        ({"mode": "vowels"}, 30, {"vowel"}),
        ({"mode": "vowels", "obsolete": True}, 32, {"vowel"}),
        ({"mode": "mixed"}, 42, {"consonant", "vowel"}),
    ],
)
def test_the_pool_is_up_to_42_letters_of_the_mode(settings, size, kinds):
    pool = Table(**settings).state.pool
    assert len(set(pool)) == size
    assert {LETTERS[symbol].kind for symbol in pool} == kinds
    assert any(LETTERS[symbol].obsolete for symbol in pool) == settings.get("obsolete", False)


def test_each_game_draws_its_own_pool():
    assert Table(seed=1, mode="mixed").state.pool != Table(seed=2, mode="mixed").state.pool


def test_a_board_is_24_different_pool_symbols_round_a_free_centre():
    table = Table()
    cells = table.board(table.a).cells
    assert [len(row) for row in cells] == [5] * 5
    assert cells[2][2] is None
    assert len({s for row in cells for s in row if s in table.state.pool}) == 24
    assert cells != table.board(table.b).cells


def test_a_picked_call_starts_the_selecting():
    table = Table()
    assert table.resolve(MakeCall(table.a, 1, "ก")) == Resolution(
        Phase.SELECTING, [fx.CallMade(2, Call("ก", table.a)), fx.ClockRestarted(table.now)]
    )


def test_a_selection_is_one_effect():
    table = Table()
    table.call()
    assert table.resolve(Select(table.b, 2, (0, 1))).effects == [
        fx.Answered(table.b, 0, Answer((0, 1)))
    ]
    assert table.resolve(Pass(table.b, 2)).effects == [fx.Answered(table.b, 0, Answer(None))]


def test_only_the_last_answer_counts_and_only_a_right_one_marks():
    table = Table()
    table.call(symbol := table.symbol(table.b, (0, 0)))
    table.select(table.b, (4, 4))
    table.select(table.b, (0, 0))
    table.select(table.c, (0, 0) if table.symbol(table.c, (0, 0)) != symbol else (0, 1))
    table.reveal()
    assert (table.board(table.b).marked, table.board(table.c).marked) == ([(0, 0)], [])
    assert (table.state.called, table.state.phase) == ([symbol], Phase.CALLING)


@pytest.mark.parametrize(
    ("on_board", "answer", "result"),
    [
        (True, (0, 0), "right"),
        (True, (0, 1), "wrong"),
        (True, "pass", "missed"),
        (True, None, "missed"),
        (False, "pass", "right"),
        (False, (0, 1), "wrong"),
        (False, None, "unanswered"),
    ],
)
def test_each_player_learns_how_they_did(on_board, answer, result):
    table = Table()
    board = table.board(table.b)
    table.call(
        board.cells[0][0] if on_board else next(s for s in table.state.pool if not board.find(s))
    )
    if answer:
        table.do(Pass(table.b, 2) if answer == "pass" else Select(table.b, 2, answer))
    table.reveal()
    seen = table.you(table.b)["boards"][0]
    assert (seen["result"], seen.get("mistake")) == (result, answer if result == "wrong" else None)
    assert "selected" not in seen


@pytest.mark.parametrize(
    ("selecting", "intent", "code"),
    [
        (False, lambda t: Start(t.a), "wrong_phase"),
        (False, lambda t: MakeCall(t.b, t.turn), "not_caller"),
        (False, lambda t: MakeCall(t.a, t.turn - 1), "stale_turn"),
        (False, lambda t: MakeCall(t.a, t.turn + 1), "stale_turn"),
        (False, lambda t: MakeCall(t.a, t.turn, "-า"), "not_in_pool"),
        (False, lambda t: MakeCall("stranger", t.turn), "not_in_room"),
        (False, lambda t: Select(t.a, t.turn, (0, 0)), "wrong_phase"),
        (False, lambda t: Pass(t.a, t.turn), "wrong_phase"),
        (False, lambda t: Reveal(t.a, t.turn), "wrong_phase"),
        (False, lambda t: Mark(t.a, t.turn, (0, 0)), "not_called"),
        (False, lambda t: Mark(t.a, t.turn, (2, 2)), "bad_cell"),
        (False, lambda t: Mark(t.a, t.turn + 1, (0, 0)), "stale_turn"),
        (False, lambda t: End(t.b), "not_host"),
        (True, lambda t: MakeCall(t.a, t.turn), "wrong_phase"),
        (True, lambda t: Reveal(t.b, t.turn), "not_caller"),
        (True, lambda t: Reveal(t.a, t.turn - 1), "stale_turn"),
        (True, lambda t: Select(t.b, t.turn - 1, (0, 0)), "stale_turn"),
        (True, lambda t: Pass(t.b, t.turn - 1), "stale_turn"),
        (True, lambda t: Select(t.b, t.turn, (2, 2)), "bad_cell"),
        (True, lambda t: Select(t.b, t.turn, (5, 0)), "bad_cell"),
        (True, lambda t: Select(t.b, t.turn, (-1, 0)), "bad_cell"),
        (True, lambda t: Select(t.b, t.turn, (0, 0), board=1), "no_board"),
        (True, lambda t: Mark(t.b, t.turn, (0, 0)), "wrong_phase"),
    ],
)
def test_refusals(selecting, intent, code):
    table = Table()
    if selecting:
        table.call()
    assert table.refusal(intent(table)) == code


def test_rows_columns_and_both_diagonals_win():
    span = range(5)
    lines = [[(i, j) for j in span] for i in span] + [[(j, i) for j in span] for i in span]
    for line in [*lines, [(i, i) for i in span], [(i, 4 - i) for i in span]]:
        table = Table(1)
        *most, last = [cell for cell in line if cell != (2, 2)]
        table.fill(table.a, most)
        assert table.places() == []
        table.fill(table.a, [last])
        assert table.places() == [(table.a, 1)]
        assert table.you(table.a)["boards"][0]["lines"] == [(*most, last)]


def test_a_right_selection_can_win():
    table = Table()
    *most, last = table.row(table.b)
    table.fill(table.b, most)
    table.call(table.symbol(table.b, last))
    table.select(table.b, last)
    table.reveal()
    assert table.view(table.c)["winners"][0]["line"] == list(table.board(table.b).cells[0])


@pytest.mark.parametrize("hints", [True, False])
def test_hints_show_revealed_cells_that_are_unmarked_except_while_selecting(hints):
    table = Table(hints=hints)
    table.fill(table.b, [(0, 0)])
    table.publish(table.symbol(table.b, (1, 1)))
    assert table.you(table.b)["boards"][0].get("hints") == ([(1, 1)] if hints else None)
    assert table.you(table.b)["boards"][0].get("markable") == (None if hints else [(1, 1)])
    table.call()
    assert "hints" not in table.you(table.b)["boards"][0]


def test_ending_the_game_drops_a_pending_call_unrevealed():
    table = Table()
    table.call()
    table.select(table.b, (0, 0))
    table.do(End(table.a))
    view = table.view(table.b)
    assert (view["phase"], view["called"], view["callerId"]) == ("over", [], None)
    assert view["you"]["boards"][0].keys() == {"playerId", "cells", "marked"}


def test_one_connection_answers_for_every_seat_on_a_shared_screen():
    table = Table(same_screen=True)
    table.call(symbol := table.symbol(table.c, (0, 0)))
    table.do(Select(table.a, table.turn, (0, 0), board=2))
    assert "pending" not in table.you(table.a)
    assert table.you(table.a)["cue"]["spoken"] == LETTERS[symbol].spoken
    table.reveal()
    assert [b["marked"] for b in table.you(table.a)["boards"]] == [[], [], [(0, 0)]]
    assert table.state.caller_id == table.b
    assert "call" in table.you(table.a)["actions"]
