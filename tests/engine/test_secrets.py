"""Who may know the letter before the reveal."""

import pytest

from tests.engine.table import Table
from thaibingo.engine.intents import Drop, GiveClue
from thaibingo.engine.state_serializer import SCREEN, WATCHER


def knowing(table, key):
    viewers = {"a": table.a, "b": table.b, "c": table.c, WATCHER: WATCHER, SCREEN: SCREEN}
    return {name for name, viewer in viewers.items() if key in table.you(viewer)}


@pytest.mark.parametrize(
    ("settings", "picked", "sees"),
    [
        ({}, "ก", {"a"}),
        ({}, None, set()),
        ({"host_plays": False}, None, {"a"}),
    ],
)
def test_only_a_caller_who_picked_or_has_no_board_sees_it(settings, picked, sees):
    table = Table(**settings)
    table.call(picked)
    assert knowing(table, "pending") == sees
    assert table.view(table.a)["called"] == []


@pytest.mark.parametrize(
    ("sound", "hears", "speaks"),
    [
        ("everyone", {"a", "b", "c", SCREEN}, {"a", "b", "c", WATCHER, SCREEN}),
        ("caller", {"a", SCREEN}, {"a", SCREEN}),
        ("screen", {"a", SCREEN}, {SCREEN}),
    ],
)
def test_who_gets_the_cue(sound, hears, speaks):
    table = Table(sound=sound)
    table.call()
    assert (knowing(table, "cue"), knowing(table, "speaks")) == (hears, speaks)


@pytest.mark.parametrize("task", ["listen", "picture", "read"])
def test_nothing_that_a_watcher_is_sent_depends_on_the_call(task):
    views = []
    for symbol in ("ก", "ฮ"):
        table = Table(task=task)
        table.call(symbol)
        views.append(table.view(WATCHER))
    assert views[0] == views[1]


def test_when_a_timer_calls_the_host_is_the_voice_of_the_room():
    table = Table(sound="caller", calling="auto")
    table.wait(5)
    assert knowing(table, "cue") == {"a", SCREEN}


def test_the_host_can_give_the_cue_to_a_seat():
    table = Table(sound="caller")
    table.call("ก")
    table.do(GiveClue(table.a, table.c, True))
    assert knowing(table, "cue") == {"a", "c", SCREEN}
    assert table.you(table.c)["cue"] == {
        "spoken": "กอ ไก่",
        "roman": "kɔɔ kài",
        "meaning": "chicken",
        "picture": "🐔",
        "image": "rooster",
        "meanings": {"th": "ไก่", "vi": "con gà"},
    }


@pytest.mark.parametrize("sound", ["caller", "screen"])
def test_with_sound_in_the_room_nothing_in_a_view_depends_on_the_letter(sound):
    views = []
    for symbol in ("ก", "ฮ"):
        table = Table(sound=sound)
        table.call(symbol)
        views.append([table.view(table.b), table.view(WATCHER)])
    assert views[0] == views[1]


def test_only_the_owner_gets_the_big_screen_key():
    table = Table()
    table.do(Drop(table.a))
    table.wait(60)
    assert (table.state.host_id, knowing(table, "screenKey")) == (table.b, {"a"})


@pytest.mark.parametrize(("host_plays", "hears"), [(True, {SCREEN}), (False, {"a", SCREEN})])
def test_when_only_the_screen_speaks_a_playing_host_gets_no_cue_from_the_timer(host_plays, hears):
    table = Table(sound="screen", calling="auto", host_plays=host_plays)
    table.wait(5)
    assert knowing(table, "cue") == hears
