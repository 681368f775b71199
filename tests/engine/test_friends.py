"""Friends who take turns: the reveal comes by itself, they sense each other, and ask for more."""

import json
from random import Random

import pytest

from tests.engine.table import Table
from tests.support.client import apply_patch
from thaibingo.engine import intents as i
from thaibingo.engine.state_serializer import WATCHER
from thaibingo.room.bots.controller import APPLAUSE_SECONDS, BotController
from thaibingo.room.publisher import SLOW_NEWS_SECONDS, Publisher
from thaibingo.shared.constants import CALLER_GRACE_SECONDS, LAST_LOOK_SECONDS, MAX_FRIENDS
from thaibingo.shared.errors import ErrorCode
from thaibingo.shared.types import Phase


def answer(table, *players):
    table.do(*(i.Pass(player, table.turn) for player in players))


def is_revealed_after(table, seconds):
    table.wait(seconds)
    return table.state.phase is not Phase.SELECTING


@pytest.mark.parametrize("calling", ["rotating", "host"])
def test_the_reveal_comes_a_moment_after_the_last_answer_or_change_of_mind(calling):
    table = Table(2, auto_reveal=True, calling=calling)
    table.call()
    answer(table, table.b)
    assert not is_revealed_after(table, 100)
    answer(table, table.a)
    assert not is_revealed_after(table, LAST_LOOK_SECONDS - 0.1)
    table.select(table.b, (0, 0))
    assert not is_revealed_after(table, LAST_LOOK_SECONDS - 0.1)
    assert is_revealed_after(table, 0.2)


def test_by_default_only_the_caller_reveals():
    table = Table(2)
    table.call()
    answer(table, table.a, table.b)
    assert not is_revealed_after(table, 100)


def test_the_caller_may_reveal_sooner_and_the_next_call_is_not_cut_short():
    table = Table(2, auto_reveal=True)
    table.call()
    answer(table, table.a, table.b)
    table.reveal()
    table.call()
    assert not is_revealed_after(table, 100)


def test_the_reveal_waits_for_a_newcomer_and_for_a_reload_but_not_for_ever():
    table = Table(2, auto_reveal=True)
    table.call()
    answer(table, table.a, table.b)
    late = table.join("Late")
    assert not is_revealed_after(table, 100)
    table.do(i.Drop(late))
    assert not is_revealed_after(table, CALLER_GRACE_SECONDS - 0.1)
    assert is_revealed_after(table, 0.2)


def test_the_automatic_caller_keeps_its_own_pace():
    table = Table(2, auto_reveal=True, calling="auto", interval=5)
    table.wait(5)
    answer(table, table.a, table.b)
    assert is_revealed_after(table, 0)


def right_and_wrong(table):
    table.call(table.symbol(table.b, (0, 0)))
    table.select(table.b, (0, 0))
    wrong = next(
        c for c in table.row(table.c) if table.symbol(table.c, c) != table.state.pending.symbol
    )
    table.select(table.c, wrong)


def test_friends_see_who_has_answered_and_only_at_the_reveal_who_was_right():
    table = Table(auto_reveal=True)
    right_and_wrong(table)
    assert table.view(table.a)["friends"] == {"answered": sorted([table.b, table.c]), "right": []}
    table.reveal()
    assert table.view(table.c)["friends"] == {"answered": [], "right": [table.b]}
    table.call()
    assert table.view(table.c)["friends"] == {"answered": [], "right": []}


@pytest.mark.parametrize("sign", ["calls", "has no board", "lists pupils", "is large"])
def test_in_a_class_no_pupil_learns_who_was_wrong(sign):
    table = Table(
        start=False,
        calling="host" if sign == "calls" else "rotating",
        host_plays=sign != "has no board",
    )
    if sign == "lists pupils":
        table.do(i.ListPupils(table.a, ["B", "C"]))
    while sign == "is large" and len(table.state.seats) <= MAX_FRIENDS:
        table.join(f"Pupil {table.state.seats_given}")
    table.do(i.Start(table.a))
    right_and_wrong(table)
    table.reveal()
    assert table.view(table.b)["friends"] is table.view(WATCHER)["friends"] is None


def published(table, publisher, act, now):
    before = len(table.effects)
    act()
    return publisher.publish(table.state, table.effects[before:], now)


@pytest.mark.parametrize(
    ("players", "auto_reveal", "broadcasts"),
    [(MAX_FRIENDS, True, 1), (MAX_FRIENDS, False, 0), (MAX_FRIENDS + 1, True, 0)],
)
def test_a_rush_of_answers_costs_one_broadcast_at_most(players, auto_reveal, broadcasts):
    table = Table(MAX_FRIENDS, auto_reveal=auto_reveal)
    if players > MAX_FRIENDS:
        table.join("Ninth")
    table.call()
    publisher = Publisher(table.state)
    for id_ in list(table.state.seats)[1:]:
        assert not published(table, publisher, lambda id_=id_: answer(table, id_), 0).public
    assert len(publisher.publish(table.state, [], SLOW_NEWS_SECONDS).public) == broadcasts


def test_the_caller_is_told_of_the_last_answer_at_once():
    table = Table()
    table.call()
    publisher = Publisher(table.state)
    publisher.full_view(table.state, table.a)
    for id_ in table.state.seats:
        update = published(table, publisher, lambda id_=id_: answer(table, id_), 0)
    everyone = len(table.state.seats)
    assert update.private == [(table.a, 2, [("/you/answered", (everyone, everyone))])]
    assert publisher.slow_news_due is None


def test_a_view_taken_between_an_answer_and_its_news_is_put_right():
    table = Table(auto_reveal=True)
    table.call()
    publisher = Publisher(table.state)
    published(table, publisher, lambda: answer(table, table.b), 0)
    view = json.loads(json.dumps(publisher.full_view(table.state, table.c)))
    update = published(table, publisher, lambda: table.do(i.End(table.a)), 0)
    apply_patch(view, {"seq": 1, "ops": update.public})
    assert view["friends"] == {"answered": [], "right": []}


def test_a_guest_asks_for_another_game_once_this_one_is_won():
    table = Table()
    assert table.refusal(i.AskForAnother(table.b)) is ErrorCode.WRONG_PHASE
    table.fill(table.a, table.row(table.a))
    table.do(i.AskForAnother(table.b), i.AskForAnother(table.b))

    def asking():
        players = table.view(table.c)["players"]
        return [id_ for id_, player in players.items() if player.get("wantsAnother")]

    assert asking() == [table.b]
    table.do(i.End(table.a), i.AskForAnother(table.c))
    assert asking() == [table.b, table.c]
    table.do(i.Rematch(table.a))
    assert asking() == []


def test_a_bot_does_not_call_over_a_celebration():
    table, bots = Table(1), BotController(Random(1))
    row = table.row(table.a)
    table.publish(*(table.symbol(table.a, cell) for cell in row))
    table.add_bot()
    table.call()
    table.reveal()
    table.mark(table.a, *row)
    bots.think(table.state, 0)
    assert not any(isinstance(move, i.MakeCall) for move in bots.take_due(APPLAUSE_SECONDS))
    assert any(isinstance(move, i.MakeCall) for move in bots.take_due(APPLAUSE_SECONDS + 2))
