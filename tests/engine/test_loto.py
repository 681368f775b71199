from collections import Counter
from random import Random

import pytest

from tests.engine.table import Table
from thaibingo.engine.intents import (
    ChangeSettings,
    HoldCards,
    MakeCall,
    Mark,
    Start,
    SwapCard,
    Undo,
)
from thaibingo.engine.variants.loto_cards import new_card, read_card
from thaibingo.shared.vietnamese import number_words

COLUMNS = [range(1, 10), *(range(tens, tens + 10) for tens in range(10, 80, 10)), range(80, 91)]
CARDS = 10_000


def loto(players=2, **settings):
    return Table(players, variant="loto", **settings)


def test_10000_cards_meet_every_constraint_and_favour_no_number_or_cell():
    numbers, places, layouts = Counter(), Counter(), set()
    for seed in range(CARDS):
        card = new_card(Random(seed))
        layout = tuple("".join("x" if s else "." for s in row) for row in card)
        assert [(len(row), row.count("x"), "xxx" in row) for row in layout] == [(9, 5, False)] * 9
        for column, allowed in zip(zip(*card, strict=True), COLUMNS, strict=True):
            values = [int(s) for s in column if s]
            assert len(values) == 5
            assert values == sorted(set(values) & set(allowed))
            numbers.update(values)
        places.update((r, c) for r, row in enumerate(card) for c, s in enumerate(row) if s)
        layouts.add(layout)
    assert len(layouts) == CARDS
    for allowed in COLUMNS:
        assert [numbers[n] / CARDS for n in allowed] == pytest.approx(
            [5 / len(allowed)] * len(allowed), abs=0.02
        )
    assert [count / CARDS for count in places.values()] == pytest.approx([5 / 9] * 81, abs=0.02)


def changed_card(change):
    card = [[s and int(s) for s in row] for row in new_card(Random(1))]
    change(
        card, [row for row in range(9) if card[row][0]], next(r for r in range(9) if not card[r][0])
    )
    return card


def put(card, row, col, value):
    card[row][col] = value


def swap_order(card, rows, _blank):
    card[rows[0]][0], card[rows[1]][0] = card[rows[1]][0], card[rows[0]][0]


def move_along_its_row(card, rows, _blank):
    col = card[rows[0]].index(None)
    card[rows[0]][col] = next(n for n in COLUMNS[col] if all(row[col] != n for row in card))
    card[rows[0]][0] = None


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda card, rows, blank: card.pop(), "card_shape"),
        (lambda card, rows, blank: card[3].append(None), "card_shape"),
        *(
            (lambda card, rows, blank, value=value: put(card, rows[0], 0, value), "card_number")
            for value in (91, -1, 1.5, "x", True, [1], "٣")
        ),
        (lambda card, rows, blank: put(card, rows[1], 0, card[rows[0]][0]), "card_repeat"),
        (lambda card, rows, blank: put(card, 0, 0, 90), "card_misplaced"),
        (lambda card, rows, blank: put(card, rows[0], 0, None), "card_row"),
        (move_along_its_row, "card_column"),
        (swap_order, "card_order"),
    ],
)
def test_a_bad_card_is_refused_with_what_is_wrong(change, code):
    refusal = read_card(changed_card(change))
    assert refusal.code == code
    assert "{" not in refusal.view()["message"]


def test_a_card_may_hold_numbers_or_digits_and_any_kind_of_blank():
    card = new_card(Random(1))
    for spell in (lambda s: s, lambda s: int(s or 0), lambda s: s or ""):
        assert read_card([list(map(spell, row)) for row in card]) == card


def test_a_player_holds_up_to_four_cards_and_may_swap_or_import_until_the_first_draw():
    table = loto(start=False)
    first, own = table.board(table.b).cells, new_card(Random(5))
    table.do(HoldCards(table.b, 4))
    second = table.board(table.b, 1).cells
    table.do(SwapCard(table.b, 1), Start(table.a), SwapCard(table.b, 3, own))
    hand = [board["cells"] for board in table.you(table.b)["boards"]]
    assert (len(set(hand)), hand[0], hand[3], second in hand) == (4, first, own, False)
    table.call()
    table.do(Undo(table.a, table.turn))
    assert table.refusal(SwapCard(table.b, 0, own)) == "cards_fixed"
    assert table.refusal(HoldCards(table.b, 1)) == "cards_fixed"


def test_thai_bingo_has_no_cards_to_swap_or_calls_to_undo():
    table = Table()
    table.publish("ก")
    assert table.refusal(SwapCard(table.a)) == "not_available"
    assert table.refusal(Undo(table.a, table.turn)) == "not_available"


def test_a_draw_is_public_at_once_and_never_repeats():
    table = loto()
    table.call("42")
    assert (table.view(table.b)["called"], table.view(table.b)["phase"]) == (["42"], "calling")
    assert table.refusal(MakeCall(table.a, table.turn, "42")) == "already_called"
    assert table.refusal(MakeCall(table.a, table.turn, "91")) == "not_in_pool"


def test_only_rows_win():
    table = loto()
    table.fill(table.b, [(row, 0) for row in range(9) if table.symbol(table.b, (row, 0))])
    assert table.places() == []


def test_others_see_that_a_player_waits_and_not_for_what():
    views = []
    for last in (3, 4):
        table = loto()
        row = table.row(table.b)
        table.publish(*(table.symbol(table.b, cell) for cell in row))
        table.mark(table.b, *(cell for index, cell in enumerate(row) if index != last))
        views.append(table.view(table.a))
    assert views[0] == views[1]
    assert views[0]["players"][table.b]["waiting"]


def test_taking_back_a_number_takes_back_its_marks_and_wins():
    table = loto()
    assert table.refusal(Undo(table.a, table.turn)) == "nothing_to_undo"
    row = table.row(table.b)
    table.fill(table.b, row)
    undo = Undo(table.a, table.turn)
    assert table.refusal(Undo(table.b, table.turn)) == "not_caller"
    table.do(undo)
    assert (table.places(), table.board(table.b).marked) == ([], row[:-1])
    assert table.you(table.b)["boards"][0]["waiting"] == [row[-1]]
    assert table.refusal(undo) == "stale_turn"
    table.fill(table.b, row[-1:])
    assert table.places() == [(table.b, 1)]


def test_taking_back_a_number_leaves_a_win_that_did_not_need_it():
    table = loto()
    upper, lower = table.row(table.b, 0), table.row(table.b, 1)
    table.publish(*(table.symbol(table.b, cell) for cell in lower))
    table.fill(table.b, upper)
    table.mark(table.b, *lower)
    table.do(Undo(table.a, table.turn))
    assert table.view(table.a)["winners"][0]["line"] == [table.symbol(table.b, c) for c in lower]


def test_crossing_automatically_crosses_every_card_and_wins():
    table = loto(start=False, auto_mark=True)
    table.do(HoldCards(table.b, 2), Start(table.a))
    table.publish(*filter(None, table.board(table.b, 1).cells[0]))
    assert (table.b, 1) in table.places()
    for board in table.state.seats[table.b].boards:
        assert set(board.marked) == set(filter(None, map(board.find, table.state.called)))


def test_a_card_beside_a_real_bag_is_crossed_freely_and_can_be_wiped():
    table = loto(1, calling="none", same_screen=True)
    card = table.board(table.a).cells
    table.mark(table.a, *table.row(table.a))
    assert table.places() == [(table.a, 1)]
    assert table.refusal(Mark(table.a, table.turn, (0, card[0].index(None)))) == "bad_cell"
    assert table.refusal(MakeCall(table.a, table.turn)) == "not_caller"
    table.do(SwapCard(table.a, 0, card))
    assert (table.board(table.a).cells, table.board(table.a).marked, table.places()) == (
        card,
        [],
        [],
    )


def test_a_caller_alone_needs_no_card():
    table = loto(1, host_plays=False, same_screen=True)
    table.call()
    assert (len(table.state.called), table.you(table.a)["boards"]) == (1, [])


def test_numbers_are_spoken_as_words():
    assert [number_words(n) for n in (1, 5, 10, 11, 14, 15, 20, 21, 25, 90)] == [
        "một",
        "năm",
        "mười",
        "mười một",
        "mười bốn",
        "mười lăm",
        "hai mươi",
        "hai mươi mốt",
        "hai mươi lăm",
        "chín mươi",
    ]


def test_in_rotation_whoever_mistyped_takes_the_number_back_and_calls_again():
    table = loto(3, calling="rotating")
    table.publish("1", "2")
    table.do(Undo(table.b, table.turn))
    assert (table.state.called, table.state.caller_id) == (["1"], table.b)


def test_crossing_automatically_catches_up_when_switched_on_and_for_a_late_joiner():
    table = loto()
    table.publish(*map(str, range(1, 90)))
    table.do(ChangeSettings(table.a, {"auto_mark": True}))
    late = table.join("Late")
    for board in map(table.board, (table.b, late)):
        assert len(board.marked) == 45 - bool(board.find("90"))
    board = table.board(table.b)
    assert len(board.won) == len(set(board.won)) == 9 - bool(board.find("90"))
    assert (table.b, 1) in table.places()
    assert (table.board(late).won, late in table.state.wins) == ([], False)


def test_giving_up_the_winning_card_gives_up_the_win():
    table = loto(1, calling="none")
    table.do(HoldCards(table.a, 2))
    for col, symbol in enumerate(table.board(table.a, 1).cells[0]):
        if symbol:
            table.do(Mark(table.a, table.turn, (0, col), board=1))
    assert table.places() == [(table.a, 1)]
    table.do(HoldCards(table.a, 1))
    assert table.places() == []
