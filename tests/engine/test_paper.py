"""Paper boards: sets that last, and checks."""

import json
from hashlib import sha256

import pytest

from tests.engine.table import Table
from thaibingo.engine import intents as i
from thaibingo.engine import paper_sets
from thaibingo.engine.variants.loto_cards import read_card
from thaibingo.room.queries import QUERIES
from thaibingo.shared.types import Syllables, Word

WORDS = tuple(Word(f"คำ{number}") for number in range(60))
# People have these on laminated sheets. If a digest differs, mend the dealing, never the digest.
PRINTED = {
    "loto": ({"variant": "loto"}, "38002e78cf9f"),
    "consonants": ({}, "63329971da31"),
    "obsolete": ({"obsolete": True, "size": 4}, "8fd113fb81a6"),
    "vowels": ({"mode": "vowels", "size": 3}, "844dcaf5e458"),
    "mixed": ({"mode": "mixed"}, "a2dafe0be67c"),
    "three letters": ({"letters": tuple("กขค"), "size": 3, "fit": True}, "a23a83c93a34"),
    "words": ({"words": WORDS}, "97371bd055cd"),
    "tones": ({"tones": ("ปา", "มา", "ขา"), "size": 4, "fit": True}, "dc6cceda5de2"),
    "few syllables": (
        {"syllables": Syllables(tuple("กจดต"), ("-า", "-ี")), "fit": True},
        "24e7e1842922",
    ),
    "many syllables": (
        {
            "syllables": Syllables(
                tuple("กจดตบปอมนลว"),
                ("-า", "-ี", "-ู", "เ-", "โ-"),
                ("", "น", "ก", "ม"),
                ("", "-่", "-้"),
            )
        },
        "83ae10a869ab",
    ),
    **{
        topic: ({"topic": topic, "size": 3}, digest)
        for topic, digest in {
            "animals": "05c2876c0510",
            "food": "9dc510f74b35",
            "colours": "1cb77646d815",
            "family": "e59ed892a6c0",
            "body": "ae2403b4c452",
            "school": "221258902ff0",
            "numbers": "5c90c2c55bf5",
            "verbs": "a9cf6aa2c8c4",
        }.items()
    },
}


def with_paper(count=3, code="TET27", start=True, **settings):
    table = Table(start=False, **settings)
    table.do(i.AddPaper(table.a, count, code), *[i.Start(table.a)] * start)
    return table


def board(table, number):
    return paper_sets.board(table.state.settings, table.state.paper, number)


def row(table, number, at=0):
    return list(filter(None, board(table, number)[at]))


def ask(table, event, asker=None):
    return QUERIES[event](table.state, asker or table.a, {})


def check(table, number, name=""):
    table.do(i.CheckPaper(table.a, number, name))
    return table.view(table.b)["check"]


def digest_of(settings):
    boards = ask(with_paper(60, **settings), "paper:sheets")["boards"]
    return sha256(json.dumps(boards).encode()).hexdigest()[:12]


@pytest.mark.parametrize("lesson", PRINTED)
def test_a_set_has_the_boards_that_it_has_always_had(lesson):
    settings, digest = PRINTED[lesson]
    assert digest_of(settings) == digest


@pytest.mark.parametrize("lesson", PRINTED)
def test_every_game_covers_the_boards_and_a_class_has_none_alike(lesson):
    table = with_paper(30, **PRINTED[lesson][0])
    boards = [board(table, number) for number in range(1, 31)]
    assert len(set(boards)) == 30
    for _ in range(3):
        assert {s for cells in boards for line in cells for s in line} <= {None, *table.state.pool}
        table.call()
        table.do(i.End(table.a), i.Rematch(table.a), i.Start(table.a))


def test_a_set_is_the_same_in_another_room_however_it_is_typed_and_added():
    first = with_paper(5, "TET27", mode="mixed")
    other = with_paper(2, " tet ๒๗", seed=9, mode="mixed", focus=("ก",), hints=False, start=False)
    other.do(i.AddPaper(other.a, 2), i.AddPaper(other.a, 1, "tet27"))
    assert ask(other, "paper:sheets") == ask(first, "paper:sheets")
    assert board(with_paper(code="TET28", mode="mixed"), 1) != board(first, 1)


def test_a_room_takes_500_sound_cards_of_one_set_from_its_host():
    table = with_paper(499, variant="loto")
    assert all(read_card(board(table, n)) == board(table, n) for n in range(1, 500))
    assert table.refusal(i.AddPaper(table.a, 2)) == "paper_full"
    assert table.refusal(i.AddPaper(table.a, 1, "OTHER")) == "other_set"
    assert table.refusal(i.AddPaper(table.a, 1, "ชุด")) == "bad_set"
    assert table.refusal(i.AddPaper(table.b, 1)) == "not_host"
    assert table.refusal(i.AddPaper(table.a, 1)) is None


def test_a_set_joins_a_running_game_only_if_that_calls_all_of_it():
    assert (table := Table(mode="mixed")).refusal(i.AddPaper(table.a, 1)) == "paper_too_late"
    assert (table := Table(variant="loto")).refusal(i.AddPaper(table.a, 1)) is None


@pytest.mark.parametrize(
    ("change", "is_kept"),
    [
        ({"size": 4}, False),
        ({"topic": "food", "fit": True}, False),
        ({"variant": "loto"}, False),
        ({"goal": "full", "title": "Friday", "focus": ("ก",), "size": 5}, True),
    ],
)
def test_only_a_change_of_deck_or_size_drops_them(change, is_kept):
    table = with_paper(start=False)
    table.do(i.ChangeSettings(table.a, change))
    assert table.view(table.b)["paper"] == ({"set": "TET27", "count": 3} if is_kept else None)


def test_a_room_with_only_paper_players_starts():
    assert with_paper(players=1, host_plays=False).state.in_play


def test_a_check_says_what_is_lacking_and_a_win_takes_its_place():
    table = with_paper(variant="loto")
    *most, last = row(table, 2)
    table.publish(*most)
    seen = check(table, 2)
    (lacking,) = set(seen["line"]) - set(seen["called"])
    assert (seen["won"], seen["cells"][lacking[0]][lacking[1]], table.places()) == (False, last, [])
    assert 2 in ask(table, "paper:near")["waiting"]
    assert ask(table, "paper:near", table.b).code == "not_host"

    table.publish(last)
    assert table.view(table.b)["check"] is None
    assert ask(table, "paper:near")["complete"] == [2]
    assert check(table, 2)["won"]
    table.fill(table.b, table.row(table.b))
    check(table, 2, "Bà Tư")
    paper, phone = table.view(table.c)["winners"]
    assert (paper["paper"], paper["name"], paper["line"]) == (2, "Bà Tư", [*most, last])
    assert (paper["place"], phone["place"], "paper" in phone) == (1, 2, False)

    table.do(i.TakeBackPaper(table.a, 2))
    assert table.places() == [(table.b, 1)]


def test_taking_back_a_number_takes_back_its_paper_win():
    table = with_paper(variant="loto")
    table.publish(*row(table, 1))
    check(table, 1)
    table.do(i.Undo(table.a, table.turn))
    assert table.places() == []


def test_what_a_check_refuses():
    table = with_paper()
    for number in (0, 4):
        assert table.refusal(i.CheckPaper(table.a, number)) == "paper_not_found"
    assert table.refusal(i.CheckPaper(table.b, 1)) == "not_host"
    assert table.refusal(i.CheckPaper(table.a, 1, "x" * 25)) == "bad_name"
    assert table.refusal(i.TakeBackPaper(table.a, 1)) == "paper_not_found"
    table = with_paper(variant="loto", calling="none")
    assert table.refusal(i.CheckPaper(table.a, 1)) == "not_available"


def test_a_claim_during_a_hidden_call_is_held_and_checked_at_the_reveal():
    table = with_paper(calling="host")
    *most, last = row(table, 1)
    table.publish(*most)
    table.call(last)
    assert (check(table, 1, "Mali"), check(table, 1), check(table, 2)) == (None, None, None)
    check(table, 3)
    table.do(i.TakeBackPaper(table.a, 3))
    assert table.places() == []
    assert [claim["name"] for claim in table.view(table.b)["claims"]] == ["Mali", "#2"]
    table.reveal()
    view = table.view(table.b)
    assert (view["check"]["name"], view["check"]["won"]) == ("Mali", True)
    assert table.places() == [("paper-1", 1)]
    table.call()
    assert table.view(table.b)["claims"] == []


def test_the_timer_checks_a_held_claim_and_stops_for_its_prize():
    table = with_paper(1, calling="auto", interval=5, prizes=("Gà",))
    while not table.state.wins:
        table.wait(1)
        if table.state.pending:
            check(table, 1)
    assert table.state.paused
    assert table.state.latest in table.state.wins["paper-1"].line


def test_a_call_that_is_never_revealed_counts_for_nothing():
    table = with_paper(calling="host")
    table.publish(*row(table, 1), *row(table, 2))
    table.call()
    check(table, 1)
    table.do(i.End(table.a))
    check(table, 2)
    assert table.places() == [("paper-1", 1), ("paper-2", 1)]


def test_a_win_ranks_as_if_a_call_that_is_taken_back_was_never_made():
    table = with_paper(variant="loto")
    *most, last = (
        symbol for symbol in row(table, 3) if symbol not in row(table, 1) + row(table, 2)
    )
    table.publish(*row(table, 1), *row(table, 2), *most)
    check(table, 1)
    table.call()
    check(table, 2)
    table.do(i.Undo(table.a, table.turn))
    table.publish(last)
    check(table, 3)
    assert table.places() == [("paper-1", 1), ("paper-2", 1), ("paper-3", 2)]


def test_a_board_keeps_its_win_by_another_row():
    table = with_paper(variant="loto")
    other = list(filter(None, board(table, 1)[4]))
    table.publish(*other, *row(table, 1))
    check(table, 1)
    assert table.view(table.a)["winners"][0]["line"] == list(row(table, 1))
    table.do(i.Undo(table.a, table.turn))
    (winner,) = table.view(table.a)["winners"]
    assert (winner["line"], winner["calls"]) == (other, 9)


def test_a_set_is_removed_during_a_game_with_its_wins():
    table = with_paper(variant="loto")
    table.publish(*row(table, 1))
    check(table, 1)
    table.do(i.ClearPaper(table.a), i.AddPaper(table.a, 5, "OTHER"))
    view = table.view(table.b)
    assert (view["paper"]["set"], view["winners"], view["check"]) == ("OTHER", [], None)


def test_one_call_crosses_one_square_of_a_small_lesson():
    table = with_paper(letters=tuple("กขค"), size=3, fit=True, goal="full", calling="host")
    table.publish(*"กขค")
    seen = check(table, 1)
    assert (seen["won"], len(seen["called"])) == (False, 3)
    while table.state.in_play:
        table.call()
        table.reveal()
    assert check(table, 1)["won"]
