"""What holds for both variants, under every way of calling."""

import pytest

from tests.engine.table import Table
from thaibingo.engine.intents import (
    End,
    Join,
    Lock,
    MakeCall,
    Mark,
    Open,
    Rematch,
    Reveal,
    Start,
)
from thaibingo.shared.types import Phase

CALLED = [(v, c) for v in ("thai", "loto") for c in ("rotating", "host", "auto")]
GAMES = [*CALLED, ("loto", "none")]


@pytest.fixture(params=GAMES, ids="-".join)
def table(request):
    return Table(variant=request.param[0], calling=request.param[1])


@pytest.fixture(params=CALLED, ids="-".join)
def called(request):
    return Table(variant=request.param[0], calling=request.param[1])


def step(table):
    """Makes one more symbol public, in whatever way this room does that."""
    count = len(table.state.called)
    while len(table.state.called) == count and table.state.settings.calling != "none":
        if table.state.caller_id is None:
            table.wait(1)
        else:
            move = Reveal if table.state.pending else MakeCall
            table.do(move(table.caller, table.turn))


def until_markable(table, player, cells):
    wanted = {table.symbol(player, cell) for cell in cells}
    while table.state.settings.calling != "none" and not wanted <= set(table.state.called):
        step(table)


def test_everyone_gets_a_board_of_their_own_from_the_pool(table):
    boards = [table.you(player)["boards"] for player in table.state.seats]
    assert [[b["playerId"] for b in own] for own in boards] == [[table.a], [table.b], [table.c]]
    assert {s for (b,) in boards for row in b["cells"] for s in row} <= {*table.state.pool, None}


def test_every_symbol_is_called_once_and_then_the_game_is_over(called):
    turns = [called.turn]
    while called.state.in_play:
        step(called)
        turns.append(called.turn)
    assert sorted(called.state.called) == sorted(called.state.pool)
    assert turns == list(range(1, len(called.state.pool) + 2))
    assert (called.state.phase, called.state.timers) == (Phase.OVER, {})


def test_an_uncalled_cell_cannot_be_marked(called):
    assert called.refusal(Mark(called.b, called.turn, called.row(called.b)[0])) == "not_called"


def test_a_full_row_wins_and_unmarking_undoes_only_a_win_taken_on_trust(table):
    row = table.row(table.b)
    until_markable(table, table.b, row)
    table.mark(table.b, *row[:-1])
    assert table.you(table.b)["boards"][0]["waiting"] == [row[-1]]
    assert table.view(table.c)["players"][table.b]["waiting"] is True
    table.mark(table.b, row[-1], row[-1])
    assert table.places() == [(table.b, 1)]
    assert table.board(table.b).marked == row
    table.do(Mark(table.b, table.turn, row[0], marked=False))
    is_on_trust = table.state.settings.calling == "none"
    assert table.places() == ([] if is_on_trust else [(table.b, 1)])
    assert table.board(table.b).marked == row[1:]
    assert table.you(table.b)["boards"][0].get("waiting") == ([row[0]] if is_on_trust else None)


def test_wins_during_one_call_share_a_place_and_play_goes_on(called):
    rows = {player: called.row(player) for player in called.state.seats}
    for player in (called.a, called.b, called.c):
        until_markable(called, player, rows[player])
    called.mark(called.a, *rows[called.a])
    called.mark(called.b, *rows[called.b])
    assert called.state.in_play
    step(called)
    called.mark(called.c, *rows[called.c])
    assert called.places() == [(called.a, 1), (called.b, 1), (called.c, 2)]


def test_a_late_joiner_gets_a_board_and_may_mark_what_has_been_called(table):
    step(table)
    late = table.join("Late")
    cell = table.row(late)[0]
    until_markable(table, late, [cell])
    table.mark(late, cell)
    assert table.board(late).marked == [cell]


def test_a_locked_room_takes_nobody(table):
    table.do(Lock(table.a, True))
    assert table.refusal(Join("Late", "hash")) == "room_locked"


def test_rematches_keep_the_names_and_nothing_of_the_last_game(table):
    for _ in range(3):
        old_turn, old_cells = table.turn, table.board(table.b).cells
        until_markable(table, table.b, table.row(table.b))
        table.mark(table.b, *table.row(table.b))
        table.attempt(End(table.a))
        table.do(Rematch(table.a))
        view = table.view(table.b)
        assert (view["phase"], view["called"], view["winners"]) == ("lobby", [], [])
        assert table.state.timers == {}
        table.do(Start(table.a))
        assert table.board(table.b).cells != old_cells
        assert table.board(table.b).marked == []
        assert table.refusal(Mark(table.b, old_turn, table.row(table.b)[0])) == "stale_turn"
    assert [(p["name"], p.get("wins")) for p in view["players"].values()] == [
        ("A", None),
        ("B", 3),
        ("C", None),
    ]


@pytest.mark.parametrize(("variant", "calling"), GAMES)
def test_a_host_who_does_not_play_is_listed_with_no_board(variant, calling):
    table = Table(1, start=False, variant=variant, calling=calling, host_plays=False)
    assert table.refusal(Start(table.a)) == "no_players"
    player = table.join("B")
    table.do(Start(table.a))
    assert list(table.view(player)["players"]) == [table.a, player]
    assert (len(table.you(table.a)["boards"]), len(table.you(player)["boards"])) == (0, 1)


@pytest.mark.parametrize(
    "settings",
    [
        {"calling": "none"},
        {"auto_mark": True},
        {"variant": "loto", "by_ear": True},
        {"letters": ("x",)},
    ],
)
def test_settings_that_make_no_game_are_refused(settings):
    table = Table(1, start=False)
    table.state.seats.clear()
    assert table.refusal(Open(settings, "hash", ("A",))) == "bad_settings"


def test_each_variant_has_its_usual_caller():
    assert Table(variant="thai").state.settings.calling == "rotating"
    assert Table(variant="loto").state.settings.calling == "host"
