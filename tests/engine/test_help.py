"""Answers that had help are told apart."""

from tests.engine.table import Table
from thaibingo.engine.intents import Pass, Select, ShowClue
from thaibingo.engine.state_serializer import SCREEN
from thaibingo.engine.views.report import report
from thaibingo.shared.errors import ErrorCode

LETTERS = tuple("กขคงจฉชซ")


def called_table():
    table = Table(host_plays=False, calling="host", size=3, letters=LETTERS)
    table.call("ก")
    return table


def answer(table, player, symbol="ก", helped=False):
    table.do(Select(player, table.turn, table.board(player).find(symbol), helped=helped))


def helped(table):
    return [player.get("helped", 0) for player in report(table.state, table.a)["players"]]


def test_a_helped_answer_marks_the_board_and_the_report_says_so():
    table = called_table()
    answer(table, table.b, helped=True)
    answer(table, table.c)
    table.reveal()
    boards = [table.you(player)["boards"][0] for player in (table.b, table.c)]
    assert [(len(b["marked"]), "helped" in b) for b in boards] == [(1, True), (1, False)]
    assert helped(table) == [1, 0]
    assert report(table.state, table.a)["symbols"] == [
        {"symbol": "ก", "right": 2, "answered": 2, "asked": 2, "helped": 1}
    ]


def test_help_lasts_through_a_change_of_mind_and_not_to_the_next_call():
    table = called_table()
    table.do(Pass(table.b, table.turn, helped=True))
    answer(table, table.b)
    table.reveal()
    table.call("ข")
    answer(table, table.b, "ข")
    table.reveal()
    scores = report(table.state, table.a)["players"][0]["scores"]
    assert [(score["right"], score.get("helped")) for score in scores] == [(1, 1), (1, None)]


def test_a_wrong_answer_is_wrong_with_help_or_without():
    table = called_table()
    answer(table, table.b, "ข", helped=True)
    table.reveal()
    assert helped(table) == [0, 0]


def test_the_big_screen_shows_a_clue_for_one_call_when_the_teacher_asks():
    table = called_table()
    assert not table.view(SCREEN)["clueShown"]
    assert table.refusal(ShowClue(table.b, table.turn)) is ErrorCode.NOT_CALLER
    table.do(ShowClue(table.a, table.turn))
    assert table.view(SCREEN)["clueShown"]
    answer(table, table.b)
    table.reveal()
    table.call()
    assert (table.view(SCREEN)["clueShown"], helped(table)) == (False, [0, 0])


def test_a_clue_that_answers_helps_those_who_answer_after_it():
    table = called_table()
    answer(table, table.b)
    table.do(ShowClue(table.a, table.turn, helps=True))
    answer(table, table.c)
    table.reveal()
    assert helped(table) == [0, 1]
