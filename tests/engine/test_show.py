"""The part of a view that only a big screen and a presenting host get."""

from tests.engine.table import Table
from thaibingo.engine import intents
from thaibingo.engine.state_serializer import SCREEN, WATCHER


def cell_of(table, player, symbol):
    return table.board(player).find(symbol)


def only_on(table, player, *others):
    """A symbol on one player's board, and on none of the others'."""
    return next(
        symbol
        for symbol in table.state.callable_symbols()
        if cell_of(table, player, symbol) and not any(cell_of(table, o, symbol) for o in others)
    )


def test_a_right_pass_is_told_from_a_wrong_one():
    table = Table(calling="host", host_plays=False)
    symbol = only_on(table, table.b, table.c)
    table.call(symbol)
    table.do(intents.Pass(table.b, table.turn), intents.Pass(table.c, table.turn))
    assert "show" not in table.you(SCREEN)
    assert table.you(SCREEN)["answeredBy"] == sorted([table.b, table.c])
    table.reveal()
    assert table.you(SCREEN)["show"] == {"choices": [(None, False, 1), (None, True, 1)]}
    assert table.you(table.a)["show"] == table.you(SCREEN)["show"]
    assert not any("show" in table.you(viewer) for viewer in (table.b, WATCHER))


def test_the_last_three_winning_boards_are_shown_though_a_winner_leaves():
    table = Table(4, variant="loto", calling="host")
    players = list(table.state.seats)
    cards = [table.board(player).cells for player in players]
    for player in players:
        table.fill(player, table.row(player))
    table.do(intents.Leave(table.c))
    assert table.you(SCREEN)["show"] == {"boards": cards[1:]}
    assert "show" not in table.you(table.a), "a host who plays sees only their own board"


def test_everyone_gets_a_star_and_only_wrong_answers_are_to_be_practised():
    table = Table(4, calling="host", host_plays=False, size=3)
    _, right, wrong, silent = table.state.seats
    hard = only_on(table, wrong)
    table.call(hard)
    table.do(intents.Pass(wrong, table.turn))
    cell = cell_of(table, right, hard)
    table.do(intents.Select(right, table.turn, cell) if cell else intents.Pass(right, table.turn))
    table.reveal()
    table.publish(only_on(table, silent))
    assert "stars" not in table.you(SCREEN)["show"]
    table.do(intents.End(table.a))
    show = table.you(SCREEN)["show"]
    assert show["stars"] == {right: 3, wrong: 2, silent: 1}
    assert show["practise"] == [hard]
