"""Seats, the host's controls and chat."""

import uuid

import pytest

from tests.engine.table import Table
from thaibingo.engine import intents as i
from thaibingo.shared.types import Phase

HOST_ONLY = [
    lambda t, who: i.Start(who),
    lambda t, who: i.Close(who),
    lambda t, who: i.Lock(who, True),
    lambda t, who: i.Rekey(who),
    lambda t, who: i.AddBot(who),
    lambda t, who: i.ChooseVoice(who, "pack"),
    lambda t, who: i.ListPupils(who, ["Nok"]),
    lambda t, who: i.ChangeSettings(who, {"hints": False}),
    lambda t, who: i.Remove(who, t.c),
    lambda t, who: i.HandOver(who, t.c),
    lambda t, who: i.Mute(who, t.c, True),
    lambda t, who: i.GiveClue(who, t.c, True),
]


@pytest.mark.parametrize("intent", HOST_ONLY)
def test_only_the_host_may(intent):
    table = Table(start=False)
    assert table.refusal(intent(table, table.b)) == "not_host"
    assert table.refusal(intent(table, table.a)) is None


def test_player_ids_are_uuids():
    assert uuid.UUID(Table().a).version == 4


def test_equal_names_are_two_seats_that_can_be_told_apart():
    table = Table(1, start=False)
    table.do(i.Drop(table.join("Nok")))
    table.join("nok")
    table.join("Nok")
    assert [s.name for s in table.state.seats.values()] == ["A", "Nok", "nok (2)", "Nok (3)"]


def test_a_bad_name_a_full_room_and_a_shared_screen_refuse_a_join():
    assert Table().refusal(i.Join(" ", "hash")) == "bad_name"
    assert Table().refusal(i.Join("D", "hash", capacity=3)) == "room_full"
    assert Table(same_screen=True).refusal(i.Join("D", "hash")) == "room_locked"


def test_a_room_holds_500():
    table = Table(1, start=False)
    for number in range(499):
        table.join(str(number))
    assert table.refusal(i.Join("One more", "hash")) == "room_full"


@pytest.mark.parametrize(("settings", "names"), [({}, "AB"), ({"same_screen": True}, "ABCDE")])
def test_only_a_shared_screen_opens_with_several_seats_and_four_at_most(settings, names):
    table = Table(1, start=False)
    table.state.seats.clear()
    assert table.refusal(i.Open(settings, "hash", tuple(names))) == "bad_settings"


def test_dropping_keeps_the_board_marks_and_selection_and_holds_nobody_up():
    table = Table(calling="host")
    table.fill(table.b, [(0, 0)])
    table.call()
    table.select(table.b, (1, 1))
    before = table.you(table.b)
    table.do(i.Drop(table.b), i.Drop(table.c))
    assert table.you(table.a)["answered"] == (1, 2)
    table.do(i.Return(table.b), i.Return(table.c))
    assert table.you(table.a)["answered"] == (1, 3)
    assert table.you(table.b) == before


def test_a_host_gone_60_seconds_lends_the_controls_to_the_next_human_until_they_return():
    table = Table(1)
    table.add_bot()
    human = table.join("B")
    table.do(i.Drop(table.a))
    table.wait(59)
    assert table.state.host_id == table.a
    table.wait(1)
    assert table.refusal(i.End(human)) is None
    assert table.refusal(i.Remove(human, table.a)) == "not_available"
    table.do(i.Return(table.a))
    assert (table.state.host_id, table.refusal(i.End(human))) == (table.a, "not_host")


@pytest.mark.parametrize("calling", ["rotating", "host"])
def test_in_the_lobby_the_controls_are_lent_only_in_a_rotating_room(calling):
    table = Table(start=False, calling=calling)
    table.do(i.Drop(table.a))
    table.wait(59)
    assert table.state.host_id == table.a
    table.wait(1)
    assert table.refusal(i.Start(table.b)) == (None if calling == "rotating" else "not_host")


def test_a_host_who_leaves_hands_over_to_somebody_connected():
    table = Table()
    table.do(i.Drop(table.b), i.Leave(table.a))
    assert (table.state.owner_id, list(table.state.seats)) == (table.c, [table.b, table.c])
    assert "hash of A" not in table.state.seat_by_token_hash


def test_the_room_closes_when_its_last_human_leaves():
    table = Table(1)
    bot = table.add_bot()
    assert table.refusal(i.HandOver(table.a, bot)) == "cant_host"
    table.do(i.Leave(table.a))
    assert table.refusal(i.Join("B", "hash")) == "room_not_found"


def test_a_winner_who_leaves_keeps_their_place():
    table = Table()
    table.fill(table.b, table.row(table.b))
    table.do(i.Leave(table.b))
    assert [(w["name"], w["place"]) for w in table.view(table.a)["winners"]] == [("B", 1)]


def test_a_rematch_keeps_bots_chat_and_absent_humans():
    table = Table()
    bot = table.add_bot()
    table.do(i.Chat(table.c, "hello"), i.Drop(table.c))
    assert table.refusal(i.Rematch(table.a)) == "wrong_phase"
    table.do(i.End(table.a), i.Rematch(table.a))
    view = table.view(table.a)
    assert (view["phase"], list(view["players"])) == (Phase.LOBBY, [table.a, table.b, table.c, bot])
    assert [(said["name"], said["text"]) for said in view["chat"]] == [("C", "hello")]


def test_a_room_takes_five_bots_and_a_random_one_keeps_its_kind_secret():
    table = Table(1, start=False)
    bots = [table.add_bot("random") for _ in range(5)]
    assert table.refusal(i.AddBot(table.a)) == "too_many_bots"
    assert {table.view(table.a)["players"][bot]["personality"] for bot in bots} == {"random"}
    assert "random" not in {table.state.seats[bot].bot.personality for bot in bots}
    table.do(i.Remove(table.a, bots[0]))
    assert table.refusal(i.Remove(table.a, bots[0])) == "player_not_found"


def test_settings_that_shape_the_boards_change_only_in_the_lobby():
    table = Table(start=False)
    table.do(i.ChangeSettings(table.a, {"variant": "loto"}))
    assert (len(table.board(table.b).cells), table.state.settings.calling) == (9, "host")
    table.do(i.ChangeSettings(table.a, {"variant": "thai", "size": 3}), i.Start(table.a))
    assert len(table.board(table.b).cells) == 3
    assert table.refusal(i.ChangeSettings(table.a, {"size": 4})) == "lobby_only"
    assert table.refusal(i.ChangeSettings(table.a, {"size": 3, "hints": False})) is None


def test_chat_is_200_characters_once_a_second_and_the_last_50_are_kept():
    table = Table()
    assert table.refusal(i.Chat(table.a, "น้" * 200)) is None
    for text in ("ก" * 201, " ", "a" + "\u0301" * 10_000):
        assert table.refusal(i.Chat(table.a, text)) == "bad_message"
    for number in range(60):
        table.do(i.Chat(table.a, f"<b>{number}</b>\u202e"))
        assert table.refusal(i.Chat(table.a, "again")) == "rate_limited"
        table.wait(1)
    texts = [said["text"] for said in table.view(table.b)["chat"]]
    assert texts == [f"<b>{number}</b>" for number in range(10, 60)]


def test_the_host_can_mute_a_player_or_turn_chat_off():
    table = Table()
    table.do(i.Mute(table.a, table.b, True))
    assert table.refusal(i.Chat(table.b, "hi")) == table.refusal(i.React(table.b, "👍")) == "muted"
    table.do(i.ChangeSettings(table.a, {"chat": False}))
    assert table.refusal(i.Chat(table.c, "hi")) == "chat_off"
    assert "chat" not in table.you(table.c)["actions"]


def test_a_reaction_shows_at_its_seat_and_is_rate_limited():
    table = Table()
    table.do(i.React(table.b, "🎉"))
    assert table.view(table.a)["players"][table.b]["reaction"] == ("🎉", 1)
    assert table.refusal(i.React(table.b, "🎉")) == "rate_limited"


def test_the_room_is_not_handed_to_somebody_absent():
    table = Table(calling="host")
    table.do(i.Drop(table.b))
    assert table.refusal(i.HandOver(table.a, table.b)) == "cant_host"


def test_borrowed_controls_that_are_passed_on_still_return_to_the_owner():
    table = Table()
    table.do(i.Drop(table.a))
    table.wait(60)
    table.do(i.HandOver(table.b, table.c))
    assert (table.state.host_id, "screenKey" in table.you(table.c)) == (table.c, False)
    table.do(i.Return(table.a))
    assert table.state.host_id == table.a
