"""A seat lasts as long as the room, and removing somebody means what it says."""

from random import Random

import pytest

from tests.engine.table import Table
from thaibingo.engine import intents as i
from thaibingo.engine.variants.loto_cards import new_card
from thaibingo.engine.views.report import report
from thaibingo.shared.text import clean_name


def play_again(table):
    host = table.state.host_id
    table.do(i.End(host), i.Rematch(host), i.Start(host))


def test_an_absent_player_keeps_their_seat_cards_and_wins_over_rematches():
    table = Table(variant="loto", start=False)
    table.do(i.HoldCards(table.b, 3), i.Start(table.a))
    table.fill(table.b, table.row(table.b))
    table.do(i.Drop(table.b), i.Lock(table.a, True))
    for _ in range(3):
        play_again(table)
    table.do(i.Return(table.b))
    view = table.view(table.b)
    assert (view["players"][table.b]["wins"], len(view["you"]["boards"])) == (1, 3)


def test_borrowed_controls_stay_borrowed_over_a_rematch_and_the_borrower_still_plays():
    table = Table(host_plays=False)
    table.do(i.Drop(table.a))
    table.wait(60)
    play_again(table)
    assert [len(seat.boards) for seat in table.state.seats.values()] == [0, 1, 1]
    table.do(i.Return(table.a))
    assert table.state.host_id == table.a


def test_the_host_clears_away_the_absent_in_one_step_even_the_caller():
    table = Table(4)
    bot = table.add_bot()
    table.publish("ก")
    table.do(i.Drop(table.b), i.Drop(table.c))
    assert table.refusal(i.ClearAbsent(bot)) == "not_host"
    table.do(i.ClearAbsent(table.a))
    assert [seat.name for seat in table.state.seats.values()] == ["A", "D", "Bot"]
    assert table.state.seats[table.state.caller_id].name == "D"
    assert table.state.removed == {}


def test_the_absent_do_not_fill_a_room_and_cannot_grow_it_without_end():
    table = Table(1, start=False)
    for number in range(10):
        table.do(i.Join(str(number), f"hash {number}", capacity=3))
        table.do(i.Drop(list(table.state.seats)[-1]))
        table.wait(1)
    assert [seat.name for seat in table.state.seats.values()] == ["A", *"56789"]


def test_a_removed_browser_stays_out_until_the_host_lets_it_back():
    table = Table(1)
    for name in ("Pest", "Pest again"):
        table.do(i.Join(name, f"hash of {name}", browser_hash="tablet"))
    _, first, second = table.state.seats
    table.do(i.Remove(table.a, first))
    assert list(table.state.seats) == [table.a]
    again = i.Join("Angel", "new hash", browser_hash="tablet")
    assert table.refusal(again) == "seat_removed"
    guest = table.join("Guest")
    assert table.you(table.a)["keptOut"] == [(first, "Pest"), (second, "Pest again")]
    assert (table.view(guest)["removed"], "keptOut" in table.you(guest)) == ([first, second], False)
    assert table.refusal(i.Readmit(guest, first)) == "not_host"
    table.do(i.Readmit(table.a, first), again)
    assert table.refusal(i.Readmit(table.a, second)) == "player_not_found"


def test_removing_a_browser_with_two_seats_passes_on_its_turn():
    table = Table(1)
    for name, browser in (("Pest", "tablet"), ("Pest again", "tablet"), ("Nok", "phone")):
        table.do(i.Join(name, f"hash of {name}", browser_hash=browser))
    _, _, second, nok = table.state.seats
    table.publish("ก")
    table.do(i.Remove(table.a, second))
    assert (list(table.state.seats), table.state.caller_id) == ([table.a, nok], nok)


def test_removing_a_second_tab_of_the_hosts_keeps_no_browser_out():
    table = Table(1)
    table.do(i.Return(table.a, "laptop"))
    for name in ("Trial", "Daughter"):
        table.do(i.Join(name, f"hash of {name}", browser_hash="laptop"))
    _, trial, daughter = table.state.seats
    table.do(i.Remove(table.a, trial))
    assert list(table.state.seats) == [table.a, daughter]
    assert table.refusal(i.Join("Again", "new hash", browser_hash="laptop")) is None


def test_a_stand_in_knows_the_owner_and_cannot_close_the_room():
    table = Table()
    table.do(i.Drop(table.a))
    table.wait(60)
    assert table.you(table.b)["standsInFor"] == table.a
    assert table.refusal(i.Close(table.b)) == "not_host"
    table.do(i.Return(table.a))
    assert "standsInFor" not in table.you(table.b)
    assert table.refusal(i.Close(table.a)) is None


@pytest.mark.parametrize("leaves", [False, True])
def test_the_report_stays_with_whoever_taught_the_game(leaves):
    table = Table(calling="host", host_plays=False)
    table.publish("ก")
    table.do(i.HandOver(table.a, table.b))

    def names(viewer):
        return [player["name"] for player in report(table.state, viewer)["players"]]

    assert (names(table.a), table.you(table.a)["hasClassReport"]) == (["B", "C"], True)
    if leaves:
        table.do(i.Leave(table.a))
    assert (names(table.b), "hasClassReport" in table.you(table.b)) == (["B"], False)
    play_again(table)
    table.publish("ก")
    assert "C" in names(table.b)


def test_a_muted_player_who_becomes_host_can_speak():
    table = Table()
    table.do(i.Mute(table.a, table.b, True), i.HandOver(table.a, table.b), i.Chat(table.b, "hi"))
    assert "muted" not in table.view(table.c)["players"][table.b]


def test_a_card_that_a_player_brought_stays_theirs_and_the_others_are_new():
    table, own = Table(variant="loto", start=False), new_card(Random(5))
    table.do(i.HoldCards(table.b, 2), i.SwapCard(table.b, 1, own), i.Start(table.a))
    for _ in range(2):
        dealt = table.board(table.b).cells
        table.publish(next(filter(None, own[0])))
        table.do(
            i.Mark(table.b, table.turn, table.board(table.b, 1).find(table.state.latest), board=1)
        )
        play_again(table)
        first, second = table.you(table.b)["boards"]
        assert (second["cells"], second["marked"], second["own"]) == (own, [], True)
        assert first["cells"] != dealt


def test_another_card_leaves_the_crosses_on_two_that_are_alike():
    table, own = Table(1, variant="loto", calling="none"), new_card(Random(5))
    table.do(i.HoldCards(table.a, 2), i.SwapCard(table.a, 0, own), i.SwapCard(table.a, 1, own))
    cell = table.row(table.a)[0]
    table.mark(table.a, cell)
    table.do(i.HoldCards(table.a, 3))
    assert [board["marked"] for board in table.you(table.a)["boards"]] == [[cell], [], []]


@pytest.mark.parametrize("unseen", ["\U0001d159", "\ufe0f", "\U000e0100", "\ufffc", "\U00016fe4"])
def test_what_draws_nothing_is_no_name_and_makes_no_new_one(unseen):
    assert clean_name(unseen) is None
    table = Table(1)
    for name in ("Nok", "นก", "★", "小"):
        table.join(name)
        assert table.state.seats[table.join(name + unseen)].name.endswith(" (2)")


def test_an_emoji_in_a_name_keeps_its_selector():
    assert clean_name("Nok ❤️ 1️⃣") == "Nok ❤️ 1️⃣"


def test_a_dealt_card_becomes_the_players_own_only_if_they_say_so():
    table = Table(1, variant="loto", calling="none")
    for own in (False, True):
        table.do(i.SwapCard(table.a, 0, table.board(table.a).cells, own))
        assert table.board(table.a).is_own is own


def test_importing_a_twin_of_another_card_leaves_that_cards_crosses():
    table = Table(1, variant="loto", calling="none")
    table.do(i.HoldCards(table.a, 2))
    twin = table.board(table.a, 1)
    cell = twin.find(next(filter(None, twin.cells[0])))
    table.do(i.Mark(table.a, table.turn, cell, board=1), i.SwapCard(table.a, 0, twin.cells))
    assert [board["marked"] for board in table.you(table.a)["boards"]] == [[], [cell]]


def test_a_seat_that_is_handed_back_brings_its_place_and_its_turn():
    table = Table()
    table.fill(table.b, table.row(table.b))
    while table.state.caller_id != table.b:
        table.call()
        table.reveal()
    table.call()
    borrowed = table.join("Mum")
    assert table.refusal(i.HandBack(table.a, borrowed, "nobody")) == "player_not_found"
    table.do(i.Drop(table.b))
    assert table.refusal(i.HandBack(table.a, table.a, table.b)) == "not_available"
    table.do(i.HandBack(table.a, borrowed, table.b))
    assert table.state.places() == {borrowed: 1}
    assert table.state.caller_id == borrowed
    assert table.state.seats[borrowed].name == "B"
    assert table.b not in table.state.seats
