"""Who calls, and the timers."""

import pytest

from tests.engine.table import Table
from thaibingo.engine.intents import (
    ChangeSettings,
    Drop,
    HandOver,
    Leave,
    MakeCall,
    Pass,
    Pause,
    Return,
    SkipCaller,
    TimerFired,
)
from thaibingo.shared.types import Phase


def callers(table, turns):
    order = []
    for _ in range(turns):
        order.append(table.state.caller_id)
        table.publish(table.state.callable_symbols()[0])
    return order


@pytest.mark.parametrize("variant", ["thai", "loto"])
def test_rotation_goes_in_joining_order_and_passes_over_the_absent(variant):
    table = Table(variant=variant, calling="rotating")
    assert callers(table, 3) == [table.a, table.b, table.c]
    table.do(Drop(table.b))
    assert callers(table, 3) == [table.a, table.c, table.a]


def test_a_caller_gone_5_seconds_is_skipped_and_the_next_reveals_their_call():
    table = Table()
    table.call("ก")
    table.do(Drop(table.a))
    table.wait(4.9)
    assert table.state.caller_id == table.a
    table.wait(0.1)
    assert table.state.caller_id == table.b
    assert "pending" not in table.you(table.b)
    table.reveal()
    assert table.state.called == ["ก"]


def test_a_caller_who_comes_back_in_time_keeps_the_turn_and_the_old_timer_does_nothing():
    table = Table()
    table.do(Drop(table.a))
    stale = [timer.id for timer in table.state.timers.values()]
    table.wait(3)
    table.do(Return(table.a), Drop(table.a))
    assert [table.resolve(TimerFired(id_)).effects for id_ in stale] == [[], []]
    table.wait(3)
    assert table.state.caller_id == table.a


def test_no_timer_runs_in_an_empty_room_and_the_first_one_back_gets_the_turn():
    table = Table()
    table.do(Drop(table.a), Drop(table.b), Drop(table.c))
    assert table.state.timers == {}
    table.wait(30)
    table.do(Return(table.c))
    table.wait(0)
    assert table.state.caller_id == table.c


def test_a_caller_who_leaves_passes_the_turn_at_once():
    table = Table()
    callers(table, 1)
    table.do(Leave(table.b))
    assert table.state.caller_id == table.c


def test_the_host_can_skip_an_idle_caller_and_a_double_tap_skips_one():
    table = Table()
    callers(table, 1)
    skip = SkipCaller(table.a, table.turn, table.b)
    assert table.refusal(SkipCaller(table.c, table.turn, table.b)) == "not_host"
    table.do(skip)
    assert (table.state.caller_id, table.refusal(skip)) == (table.c, "stale_turn")


def test_where_the_host_calls_the_game_waits_for_them():
    table = Table(calling="host")
    assert callers(table, 2) == [table.a, table.a]
    table.do(Drop(table.a))
    table.wait(600)
    assert (table.state.caller_id, table.state.host_id) == (table.a, table.a)


@pytest.mark.parametrize("intent", [lambda t: Leave(t.a), lambda t: HandOver(t.a, t.b)])
def test_where_the_host_calls_a_new_host_calls(intent):
    table = Table(calling="host")
    table.do(intent(table))
    assert (table.state.caller_id, table.state.host_id) == (table.b, table.b)


def test_the_automatic_caller_keeps_its_pace_and_can_be_paused_and_hurried():
    table = Table(variant="loto", calling="auto")
    table.wait(14.9)
    assert len(table.state.called) == 2
    table.do(Pause(table.a, True))
    table.wait(60)
    table.do(Pause(table.a, False))
    table.wait(4.9)
    assert len(table.state.called) == 2
    table.do(ChangeSettings(table.a, {"interval": 1}))
    table.wait(3)
    assert len(table.state.called) == 5
    assert table.refusal(Pause(table.b, True)) == "not_host"
    assert table.refusal(MakeCall(table.a, table.turn)) == "not_caller"


def test_the_host_can_switch_between_drawing_and_the_automatic_caller():
    table = Table(variant="loto")
    assert table.refusal(Pause(table.a, True)) == "not_available"
    table.do(ChangeSettings(table.a, {"calling": "auto"}))
    table.wait(5)
    table.do(ChangeSettings(table.a, {"calling": "host"}))
    table.wait(60)
    table.call()
    assert len(table.state.called) == 2


def test_the_automatic_caller_reveals_when_all_have_answered_or_the_time_is_up():
    table = Table(calling="auto")
    table.wait(5)
    table.do(Pass(table.a, 2), Pass(table.b, 2))
    table.wait(1)
    assert table.state.phase is Phase.SELECTING
    table.do(Drop(table.c))
    # They may only be reloading.
    table.wait(3.5)
    assert table.state.phase is Phase.SELECTING
    table.do(Return(table.c), Pass(table.c, 2))
    table.wait(0)
    assert table.state.phase is Phase.REVEALING
    table.wait(3 + 4.9)
    assert (table.state.phase, len(table.state.called)) == (Phase.SELECTING, 1)
    table.wait(0.1)
    assert len(table.state.called) == 2


def test_the_automatic_caller_gives_somebody_who_has_dropped_five_seconds():
    table = Table(calling="auto", interval=30)
    table.wait(30)
    table.do(Pass(table.a, 2), Pass(table.b, 2), Drop(table.c))
    table.wait(4.5)
    assert table.state.phase is Phase.SELECTING
    table.wait(0.5)
    assert table.state.phase is Phase.REVEALING


def test_the_automatic_caller_pauses_while_every_human_is_away():
    table = Table(1, variant="loto", calling="auto")
    table.add_bot()
    table.do(Drop(table.a))
    table.wait(600)
    table.do(Return(table.a))
    table.wait(4.9)
    assert table.state.called == []
    table.wait(0.1)
    assert len(table.state.called) == 1


def test_before_a_bot_calls_there_is_a_pause_to_mark_late():
    table = Table(1)
    table.add_bot()
    table.fill(table.a, [(0, 0)])
    assert (table.state.phase, table.board(table.a).marked) == (Phase.REVEALING, [(0, 0)])
