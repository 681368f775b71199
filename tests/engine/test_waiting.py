"""A game waits for somebody who is reloading, and says for whom it waits."""

from random import Random

from tests.engine.table import Table
from thaibingo.engine.intents import Drop, HoldClock, Pass, Pause, Return, Reveal
from thaibingo.engine.state_serializer import WATCHER
from thaibingo.room.bots.controller import BotController
from thaibingo.shared.types import Phase


def bot_has_called():
    table = Table(2)
    bot = table.add_bot()
    while table.state.caller_id != bot:
        table.call()
        table.reveal()
    table.call()
    table.do(Pass(bot, table.turn))
    return table


def waiting_for(table):
    wait = table.view(WATCHER)["waitingFor"]
    return wait and (wait["reason"], set(wait["playerIds"]))


def reveals_within(table, bots, seconds):
    bots.think(table.state, table.now)
    table.wait(seconds)
    return any(isinstance(move, Reveal) for move in bots.take_due(table.now))


def test_a_bot_gives_somebody_who_has_just_dropped_five_seconds():
    table, bots = bot_has_called(), BotController(Random(1))
    table.do(Pass(table.a, table.turn), Drop(table.b))
    assert not reveals_within(table, bots, 4.9)
    assert reveals_within(table, bots, 0.2)


def test_a_bot_waits_again_for_somebody_who_has_reloaded():
    table, bots = bot_has_called(), BotController(Random(1))
    table.do(Pass(table.a, table.turn), Drop(table.b))
    assert not reveals_within(table, bots, 3)
    table.do(Return(table.b))
    assert not reveals_within(table, bots, 100)


def test_a_bot_does_not_wait_for_somebody_who_answered_and_then_dropped():
    table = bot_has_called()
    table.do(Pass(table.a, table.turn), Pass(table.b, table.turn), Drop(table.b))
    assert reveals_within(table, BotController(Random(1)), 1)


def test_everyone_is_told_who_has_not_answered_a_bots_call():
    table = bot_has_called()
    assert waiting_for(table) == ("answer", {table.a, table.b})
    table.do(Pass(table.a, table.turn))
    assert waiting_for(table) == ("answer", {table.b})
    table.do(Pass(table.b, table.turn))
    assert waiting_for(table) is None


def test_nobody_is_named_as_late_for_a_person_who_can_reveal():
    table = Table(2)
    table.call()
    assert waiting_for(table) is None


def test_everyone_is_told_of_a_hold_for_a_tap_until_it_runs_out():
    table = Table(variant="loto", calling="auto", interval=30)
    table.do(HoldClock(table.a, 4))
    assert waiting_for(table) is None
    table.do(HoldClock(table.a, 4, for_tap=True))
    assert waiting_for(table) == ("sound", {table.a})
    table.wait(4)
    assert (waiting_for(table), table.state.phase) == (None, Phase.CALLING)
    table.do(HoldClock(table.a, 4, for_tap=True), Pause(table.a, True))
    assert waiting_for(table) is None
