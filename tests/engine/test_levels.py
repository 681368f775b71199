"""A level for each child."""

import json
from hashlib import sha256
from random import Random

import pytest

from tests.engine.table import Table
from thaibingo.engine import intents as i
from thaibingo.engine import paper_sets
from thaibingo.engine.state_serializer import SCREEN, WATCHER
from thaibingo.engine.variants import VARIANTS
from thaibingo.engine.views.report import report
from thaibingo.room.printing import lesson_sheets, near_a_win
from thaibingo.room.receipts import ack_for, receipt_for
from thaibingo.shared.types import Settings
from tools.simulate import easier_wins

LETTERS = tuple("กขคงจฉชซดตถทนบปผฝพฟมยรลว")


def a_class(easier=("B",), **settings):
    """A teaches, and B has the easier board."""
    table = Table(start=False, **{"calling": "host", "host_plays": False, **settings})
    table.do(i.ChooseEasier(table.a, easier), i.Start(table.a))
    return table


def play_to_the_end(table):
    while table.state.in_play:
        table.call()
        for player in (table.b, table.c):
            for cell in table.board(player).unmarked_copies(table.state.pending.symbol)[:1]:
                table.select(player, cell)
        table.reveal()


@pytest.mark.parametrize("size", [3, 4, 5])
def test_an_easier_board_is_smaller_and_has_no_free_cell(size):
    table = a_class(size=size)
    cells = table.board(table.b).cells
    assert (len(cells), len(table.board(table.c).cells)) == (size - 1, size)
    assert all(symbol in table.state.pool for row in cells for symbol in row)
    assert table.you(table.b)["boards"][0]["easier"]


def test_a_line_through_the_centre_needs_the_centre():
    table = a_class(size=4)
    table.fill(table.b, [(1, 0), (1, 2)])
    assert not table.state.wins
    table.fill(table.b, [(1, 1)])
    assert table.places() == [(table.b, 1)]


@pytest.mark.parametrize("goal", ["line", "full"])
@pytest.mark.parametrize("size", [3, 4, 5])
@pytest.mark.parametrize("count", [3, 5, 10, 24])
def test_every_board_can_win(goal, size, count):
    table = a_class(size=size, goal=goal, letters=LETTERS[:count], fit=True)
    play_to_the_end(table)
    assert set(table.state.wins) == {table.b, table.c}


@pytest.mark.parametrize(
    ("size", "count", "goal"), [(3, 10, "line"), (4, 16, "line"), (5, 9, "line"), (3, 10, "full")]
)
def test_easier_boards_win_some_games_and_lose_some(size, count, goal):
    settings = {"size": size, "goal": goal, "letters": LETTERS[:count]}
    assert 0.1 < easier_wins(40, settings) < 0.8


@pytest.mark.parametrize("count", [8, 10, 14])
def test_in_a_race_to_a_full_board_the_help_is_pictures_alone(count):
    table = a_class(size=3, goal="full", letters=LETTERS[:count])
    assert len(table.board(table.b).cells) == 3
    assert table.you(table.b)["boards"][0]["easier"]


def test_a_child_who_plays_alone_fills_the_smaller_board():
    table = Table(start=False, size=3, goal="full")
    table.do(i.Leave(table.b), i.Leave(table.c), i.ChooseEasier(table.a, ["A"]), i.Start(table.a))
    assert len(table.board(table.a).cells) == 2


def test_a_board_of_the_usual_size_with_no_more_pictures_is_no_help():
    table = a_class(size=3, goal="full", task="read", topic="animals")
    play_to_the_end(table)
    assert "helped" not in json.dumps(report(table.state, table.a))


def test_a_name_is_known_however_it_is_typed_and_whenever_it_comes():
    table = a_class(["B", "Thúy"])
    table.publish(table.state.pool[0])
    late = table.board(table.join("THU\u0301Y")).cells
    assert len(late) == 4
    assert len({symbol for row in (*late, *table.board(table.b).cells) for symbol in row}) <= 17


def test_boards_change_at_once_before_the_first_call():
    table = a_class()
    table.do(i.ChooseEasier(table.a, ["C"]))
    assert [len(table.board(player).cells) for player in (table.b, table.c)] == [5, 4]
    kept = table.board(table.c).cells
    table.do(i.ChooseEasier(table.a, ["C"]))
    assert table.board(table.c).cells == kept


def test_after_a_call_pictures_come_at_once_and_sizes_change_with_the_next_game():
    table = a_class()
    table.call()
    table.do(i.ChooseEasier(table.a, ["C"]))
    assert [len(table.board(player).cells) for player in (table.b, table.c)] == [4, 5]
    assert all(table.you(player)["boards"][0]["easier"] for player in (table.b, table.c))
    table.do(i.End(table.a), i.Rematch(table.a), i.Start(table.a))
    assert [len(table.board(player).cells) for player in (table.b, table.c)] == [5, 4]
    assert "easier" not in table.you(table.b)["boards"][0]


def test_the_report_says_which_answers_had_the_help():
    table = a_class(size=3)
    play_to_the_end(table)
    rows = report(table.state, table.a)["players"]
    assert [(row["right"], row.get("helped")) for row in rows] == [(4, 4), (8, None)]
    assert "helped" not in json.dumps(report(table.state, table.c))


@pytest.mark.parametrize("goal", ["line", "full"])
@pytest.mark.parametrize("size", [3, 4, 5])
def test_nobody_else_can_tell_who_has_it(size, goal):
    table = a_class(size=size, goal=goal)
    assert table.you(table.a)["easier"] == ["B"]
    play_to_the_end(table)
    for names in (["B"], []):
        table.do(i.ChooseEasier(table.a, names))
        for viewer in (table.c, SCREEN, WATCHER):
            view = table.view(viewer)
            assert "easier" not in json.dumps(view)
            assert len({len(winner["line"]) for winner in view["winners"]}) == 1
        assert table.you(SCREEN)["show"]["boards"] == [(), ()]


def test_a_pupil_who_inherits_the_room_is_not_shown_the_names():
    table = a_class(["C"])
    table.do(i.Leave(table.a))
    assert table.state.owner_id == table.b
    assert "easier" not in table.you(table.b)


def test_refusals():
    table, loto = a_class(), Table(variant="loto")
    assert table.refusal(i.ChooseEasier(table.b, [])) == "not_host"
    assert table.refusal(i.ChooseEasier(table.a, [" "])) == "bad_name"
    assert table.refusal(i.ChooseEasier(table.a, ["B"] * 501)) == "bad_payload"
    assert loto.refusal(i.ChooseEasier(loto.a, ["B"])) == "not_available"
    assert loto.refusal(i.AddPaper(loto.a, 1, easier=1)) == "not_available"
    assert table.refusal(i.AddPaper(table.a, 1, easier=101)) == "bad_payload"


def sheets_of(settings, **payload):
    dealt = lesson_sheets(settings, {"set": "XBCGHK", **payload}, Random(1))
    return {board["number"]: board["cells"] for board in dealt["boards"]}


def test_easier_sheets_have_numbers_of_their_own_and_leave_the_others_alone():
    settings = Settings(size=3, letters=LETTERS[:10])
    both = sheets_of(settings, count=10, easier=4)
    assert list(both) == [*range(1, 11), 501, 502, 503, 504]
    assert len(set(both.values())) == 14
    assert both == sheets_of(settings, count=10) | sheets_of(settings, count=0, easier=4)


def test_printed_easier_sheets_never_change():
    lessons = [
        Settings(size=size, letters=LETTERS[:count], fit=True)
        for size in (3, 4, 5)
        for count in (3, 10, 24)
    ]
    dealt = json.dumps([sheets_of(settings, count=0, easier=12) for settings in lessons])
    assert sha256(dealt.encode()).hexdigest()[:16] == "4e4a63688c2f5098"


def test_an_easier_sheet_is_checked():
    table = Table(start=False, size=4, calling="host")
    table.do(i.AddPaper(table.a, 2, easier=1), more := i.AddPaper(table.a, 1, easier=1))
    added = ack_for(table.state, receipt_for(table.state, more))["boards"]
    assert [board["number"] for board in added] == [3, 502]
    table.do(i.ChangeSettings(table.a, {"goal": "line", "hints": False}), i.Start(table.a))
    cells = paper_sets.board(table.state.settings, table.state.paper, 502)
    assert cells == added[1]["cells"]
    assert VARIANTS["thai"].is_easier(table.state.settings, cells)
    table.publish(cells[1][0], cells[1][2])
    table.do(i.CheckPaper(table.a, 502))
    assert not table.state.wins
    table.publish(cells[1][1])
    assert 502 in near_a_win(table.state, table.state.paper)["complete"]
    table.do(i.CheckPaper(table.a, 502))
    assert table.places() == [("paper-502", 1)]
    assert table.refusal(i.CheckPaper(table.a, 503)) == "paper_not_found"


def test_a_listed_pupil_is_seated_with_the_animal_beside_their_name():
    table = Table(start=False)
    assert table.refusal(i.ListPupils(table.a, ["Nok", "Lan"], [(1, 1)])) == "bad_payload"
    table.do(i.ListPupils(table.a, ["Nok", "Lan"], [(7, 2), (20, 5)]))
    assert table.state.seats[table.join("lan")].look == (20, 5)


def test_a_latecomer_who_types_her_full_name_gets_her_listed_name_and_her_board():
    table = a_class(["Thúy"])
    table.state.code = "BCGH"
    assert table.refusal(i.ListPupils(table.a, ["Lan", "Thúy"], aliases=[[]])) == "bad_payload"
    # web/tests/levels.test.ts has the same checksum, of "Lê Thị Thúy".
    table.do(i.ListPupils(table.a, ["Lan", "Thúy"], aliases=[[], [2960588012]]))
    table.publish(table.state.pool[0])
    late, guest = table.join("lê thị THUÝ"), table.join("Trần Thúy")
    assert [table.state.seats[id_].name for id_ in (late, guest)] == ["Thúy", "Trần Thúy"]
    assert [len(table.board(id_).cells) for id_ in (late, guest)] == [4, 5]
