"""Late arrivals, slips, reviews and the timer."""

from random import Random

import pytest

from tests.engine.table import Table
from thaibingo.engine import intents as i
from thaibingo.engine.state import GameState
from thaibingo.room.requests import Request
from thaibingo.room.room import Room
from thaibingo.shared.letters import LETTERS

CONSONANTS = [
    g for g, letter in LETTERS.items() if letter.kind == "consonant" and not letter.obsolete
]


@pytest.mark.parametrize("auto_mark", [True, False])
def test_only_a_call_made_after_a_player_came_completes_their_win(auto_mark):
    table = Table(1, variant="loto", auto_mark=auto_mark)
    table.publish(*map(str, range(1, 80)))
    late = table.join("Late")
    board = table.board(late)
    table.mark(late, *filter(None, map(board.find, table.state.called)))
    shown = table.you(late)["boards"][0]
    assert (len(shown["void"]), len(shown["waiting"]), late in table.state.wins) == (4, 5, False)
    table.fill(late, shown["waiting"][:1])
    assert table.symbol(late, shown["waiting"][0]) in table.state.wins[late].line


def test_a_late_pupil_cannot_win_by_marking_what_was_called_before():
    table = Table(1, size=3, letters=tuple("กขคงจฉชซฌ"))
    table.publish(*table.state.pool[:8])
    late = table.join("Late")
    table.mark(late, *filter(None, map(table.board(late).find, table.state.called)))
    assert table.places() == []


def test_a_slip_beside_a_real_bag_is_undone_and_a_true_row_still_wins():
    table = Table(1, variant="loto", calling="none")
    slip, true = table.row(table.a, 0), table.row(table.a, 1)
    table.mark(table.a, *slip, *true)
    table.do(i.Mark(table.a, table.turn, slip[-1], marked=False))
    (winner,) = table.view(table.a)["winners"]
    assert winner["line"] == [table.symbol(table.a, cell) for cell in true]


@pytest.mark.parametrize("calling", ["host", "rotating", "auto"])
def test_the_90th_number_can_be_taken_back(calling):
    table = Table(variant="loto", calling=calling, auto_mark=True, interval=1)
    while table.state.in_play:
        last_caller = table.state.caller_id
        table.call() if last_caller else table.wait(1)
    table.do(i.Undo(table.a, table.turn))
    state = table.state
    assert (state.phase, len(state.called), state.caller_id) == ("calling", 89, last_caller)
    table.do(i.End(table.a))
    assert table.refusal(i.Undo(table.a, table.turn)) == "wrong_phase"


def test_taking_back_several_numbers_gives_each_turn_back_to_its_caller():
    table = Table(variant="loto", calling="rotating")
    table.publish("1", "2", "3", "4")
    for caller in (table.a, table.c, table.b, table.a):
        table.do(i.Undo(table.a, table.turn))
        assert table.state.caller_id == caller


def test_taking_back_a_number_takes_the_win_of_somebody_who_has_left():
    table = Table(variant="loto")
    table.fill(table.b, table.row(table.b))
    table.do(i.Leave(table.b), i.Undo(table.a, table.turn))
    assert table.places() == []


@pytest.mark.parametrize(("size", "missed"), [(3, 3), (3, 8), (3, 20), (4, 16), (5, 30)])
def test_review_boards_differ_and_cover_the_missed_letters_between_them(size, missed):
    for seed in range(10):
        focus = tuple(Random(seed).sample(CONSONANTS, missed))
        table = Table(4, seed=seed, size=size, focus=focus, host_plays=False)
        boards = [board for seat in table.state.seats.values() for board in seat.boards]
        held = [frozenset(s for row in board.cells for s in row) for board in boards]
        assert len(set(held)) > 1
        assert frozenset().union(*held) >= set(focus)


def test_the_timer_can_wait_a_minute():
    table = Table(variant="loto", calling="auto", interval=60)
    table.wait(119)
    assert len(table.state.called) == 1


def test_a_hold_keeps_the_timer_waiting_and_runs_out_by_itself():
    table = Table(variant="loto", calling="auto", interval=1)
    assert table.refusal(i.HoldClock(table.b, 3)) == "not_host"
    table.do(i.HoldClock(table.a, 3), i.HoldClock(table.a, 1))
    table.wait(2.9)
    assert table.state.called == []
    table.wait(1.2)
    assert len(table.state.called) == 2


def test_a_bot_that_calls_waits_for_the_people():
    room, now = Room(GameState("GAME"), Random(1)), 1.0

    def ask(event, token="", **payload):
        reply = room.serve(Request("me", event, {"turn": room.state.turn, **payload}, token), now)
        room.publish(now)
        return reply()

    def wait(seconds):
        nonlocal now
        for _ in range(seconds):
            now += 1
            room.tick(now)
            room.publish(now)

    ask("room:create", "token", name="Me")
    for event in ("bot:add", "game:start", "game:call", "game:reveal"):
        ask(event)
    wait(120)
    assert (room.state.phase, len(room.state.called)) == ("selecting", 1)
    ask("game:pass")
    wait(3)
    assert len(room.state.called) == 2
