"""An evening: rounds, prizes, ties, and how many cards a guest holds."""

from collections import Counter

from tests.engine.table import Table
from thaibingo.engine import intents as i


def loto(**settings):
    return Table(variant="loto", **settings)


def cards(table, player):
    return [board.cells for board in table.state.seats[player].boards]


def next_round(table):
    table.do(i.End(table.a), i.Rematch(table.a), i.Start(table.a))


def tie(table, *players):
    table.publish(*(table.symbol(p, cell) for p in players for cell in table.row(p)))
    for player in players:
        table.mark(player, *table.row(player))


def test_finished_rounds_keep_their_prize_and_winners_and_a_false_start_is_none():
    table = loto(title=" Tết  2027 ", prizes=("Gà", "Xe"))
    next_round(table)
    table.fill(table.b, table.row(table.b))
    assert table.view(table.c)["rounds"] == []
    next_round(table)
    table.do(i.Leave(table.b), i.ChangeSettings(table.a, {"prizes": ("Vịt", "Mứt")}))
    table.call()
    table.do(i.End(table.a))
    view = table.view(table.c)
    assert (view["settings"]["title"], view["round"]) == ("Tết 2027", 2)
    assert view["rounds"] == [
        {"prize": "Gà", "winners": [{"name": "B", "place": 1}]},
        {"prize": "Mứt", "winners": []},
    ]
    table.do(i.Rematch(table.a), i.ClearRounds(table.a))
    assert [table.view(table.c)[key] for key in ("round", "rounds")] == [1, []]


def test_a_title_or_a_prize_that_is_too_long_is_refused():
    table = loto()
    for change in ({"title": "x" * 61}, {"prizes": ("Gà", "x" * 81)}):
        assert table.refusal(i.ChangeSettings(table.a, change)) == "bad_settings"


def test_only_a_prize_stops_the_timer_at_a_win():
    table = loto(calling="auto", interval=1, auto_mark=True, prizes=("Gà",))
    table.wait(100)
    (first, *_) = table.view(table.a)["winners"]
    assert (table.state.paused, table.state.calls) == (True, first["calls"])
    table.do(i.Pause(table.a, False))
    table.wait(1)
    assert table.state.calls == first["calls"] + 1
    next_round(table)
    table.wait(100)
    assert table.state.calls == 90


def test_a_tie_is_drawn_once_and_a_later_claim_comes_second():
    table = loto()
    assert table.refusal(i.BreakTie(table.a)) == "not_available"
    table.publish(*(table.symbol(table.a, cell) for cell in table.row(table.a)))
    tie(table, table.b, table.c)
    assert table.refusal(i.BreakTie(table.b)) == "not_host"
    draws = Counter(
        table.resolve(i.BreakTie(table.a)).effects[0].draw.winner_id for _ in range(100)
    )
    assert min(draws[table.b], draws[table.c]) > 35

    table.do(i.BreakTie(table.a))
    table.mark(table.a, *table.row(table.a))
    drawn = table.view(table.a)["tie"]["playerId"]
    (other,) = {table.b, table.c} - {drawn}
    assert table.places() == [(drawn, 1), (other, 2), (table.a, 2)]
    assert table.refusal(i.BreakTie(table.a)) == "not_available"
    next_round(table)
    assert [table.state.seats[player].wins for player in (drawn, other)] == [1, 0]


def test_cards_are_capped_and_kept():
    table = loto(start=False, keep_cards=True)
    table.do(i.HoldCards(table.b, 4))
    held = cards(table, table.b)
    table.do(i.ChangeSettings(table.a, {"max_cards": 2}))
    assert table.refusal(i.HoldCards(table.c, 3)) == "too_many_cards"
    table.do(i.Start(table.a))
    table.fill(table.b, table.row(table.b))
    next_round(table)
    assert (cards(table, table.b), table.board(table.b).marked) == (held[:2], [])


def test_a_late_guest_takes_as_many_but_wins_nothing_by_earlier_calls():
    table = loto(max_cards=3, auto_mark=True)
    table.call()
    late = table.join("Late")
    assert table.you(late)["mayAddCards"]
    assert table.refusal(i.HoldCards(table.b, 2)) == "cards_fixed"
    for _ in range(80):
        table.call()
    table.do(i.HoldCards(late, 3))
    _, *taken = table.you(late)["boards"]
    assert all(card["marked"] and card["void"] and "lines" not in card for card in taken)
    assert "mayAddCards" not in table.you(late)
    for move in (i.HoldCards(late, 1), i.SwapCard(late)):
        assert table.refusal(move) == "cards_fixed"
