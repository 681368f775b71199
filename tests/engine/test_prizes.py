"""An evening: rounds, prizes, ties, and how many cards a guest holds."""

import json
from collections import Counter

from tests.engine.table import Table
from thaibingo.engine import intents as i
from thaibingo.engine.effects import RoundKept
from thaibingo.engine.state import Round, RoundWinner
from thaibingo.engine.views.evening import all_rounds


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


def test_a_tie_is_drawn_again_only_for_another_claim_on_the_same_call():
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
    assert table.refusal(i.BreakTie(table.a)) == "not_available"
    table.mark(table.a, *table.row(table.a))
    assert table.view(table.a)["tie"] is None
    assert table.places() == [(table.b, 1), (table.c, 1), (table.a, 1)]

    table.do(i.BreakTie(table.a))
    drawn, among = table.view(table.a)["tie"].values()
    assert among == [table.b, table.c, table.a]
    other, third = (player for player in among if player != drawn)
    assert table.places() == [(drawn, 1), (other, 2), (third, 2)]
    assert table.refusal(i.BreakTie(table.a)) == "not_available"
    next_round(table)
    assert [table.state.seats[player].wins for player in (drawn, other)] == [1, 0]


def test_a_round_is_played_again_only_if_nobody_won_it():
    table = loto(prizes=("Gà", "Xe"))
    table.call()
    table.do(i.End(table.a), i.Rematch(table.a, again=True), i.Start(table.a))
    assert (table.state.prize, table.state.rounds) == ("Gà", [])
    table.fill(table.b, table.row(table.b))
    table.do(i.End(table.a), i.Rematch(table.a, again=True))
    assert table.state.prize == "Xe"


def test_a_view_stays_small_and_the_list_has_every_round():
    table = loto()
    winners = tuple(RoundWinner(f"Nguyễn Thị Hoa {n}", 1 + n // 20, n + 1) for n in range(40))
    table.engine.apply([RoundKept(Round("Nồi cơm điện", winners))] * 150)
    view = table.view(table.b)
    assert len(json.dumps(view, ensure_ascii=False).encode()) < 8000
    assert (view["rounds"][-1]["firsts"], view["paperWins"][0]["wins"]) == (20, 150)
    rounds = all_rounds(table.state)["rounds"]
    assert [each["number"] for each in rounds] == list(range(1, 151))
    assert [len(each["winners"]) for each in rounds] == [20] * 50 + [40] * 100


def test_only_the_key_tells_phones_to_wait_for_a_screen_and_only_for_one_game():
    table = loto()
    assert table.refusal(i.ShowOnScreen("a guess", True)) == "bad_key"
    table.do(i.ShowOnScreen(table.state.screen_key, True))
    assert table.view(table.b)["onScreen"]
    next_round(table)
    assert not table.view(table.b)["onScreen"]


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
