"""A board as its own player sees it. Nobody else sees one."""

from itertools import chain

from thaibingo.engine.lines import used_up, void_lines, waiting_cells
from thaibingo.engine.state import Board, GameState, Seat
from thaibingo.engine.variants import variant_of
from thaibingo.shared.types import Cell, Symbol
from thaibingo.shared.views import BoardView, Result


def board_view(
    state: GameState, seat: Seat, board: Board, was: BoardView | None = None
) -> BoardView:
    """`was` is an earlier view, if there is one: a call leaves most boards' lines as they were."""
    view: BoardView = {"playerId": seat.id, "cells": board.cells, "marked": list(board.marked)}
    if board.is_own:
        view["own"] = True
    void = void_lines(state, seat, board)
    if was and not void and _has_the_same_lines(was, board):
        won, waiting = was.get("lines"), was.get("waiting")
    else:
        lines = variant_of(state).lines(state.settings, board.cells)
        won, waiting = [lines[index] for index in board.won], waiting_cells(lines, board, void)
    if won:
        view["lines"] = won
    if void:
        view["void"] = void
    if waiting:
        view["waiting"] = waiting
    if state.pending:
        return with_answer(view, board) if board.answer else view
    chosen = board.answer.cell if board.answer else None
    if board.was_asked and state.latest:
        view["result"] = _result(state, board, state.latest)
        if chosen and view["result"] == "wrong":
            view["mistake"] = chosen
    if state.settings.hints and (hints := _hints(state, board)):
        view["hints"] = hints
    return view


def with_answer(view: BoardView, board: Board) -> BoardView:
    """A copy that shows the board's answer to the pending call."""
    view = view.copy()
    view.pop("selected", None)
    view.pop("passed", None)
    if board.answer and board.answer.cell:
        view["selected"] = board.answer.cell
    elif board.answer:
        view["passed"] = True
    return view


def is_waiting(state: GameState, seat: Seat) -> bool:
    variant = variant_of(state)
    return any(
        waiting_cells(variant.lines(state.settings, b.cells), b, void_lines(state, seat, b))
        for b in seat.boards
    )


def _has_the_same_lines(was: BoardView, board: Board) -> bool:
    return (
        was["cells"] is board.cells
        and was["marked"] == board.marked
        and len(was.get("lines", ())) == len(board.won)
        and "void" not in was
    )


def _hints(state: GameState, board: Board) -> list[Cell]:
    called = set(state.called).intersection(chain.from_iterable(board.cells))
    if state.copies > 1 or state.alike:
        called -= used_up(state, board)
    elif len(called) <= len(board.marked):
        # Each mark is on a symbol of its own, so none is left.
        return []
    return [
        (row, col)
        for row, symbols in enumerate(board.cells)
        for col, symbol in enumerate(symbols)
        if symbol in called and (row, col) not in board.marked
    ]


def _result(state: GameState, board: Board, symbol: Symbol) -> Result:
    if board.answer and board.answer.cell:
        is_right = board.symbol_at(board.answer.cell) in state.right_answers(symbol)
        return "right" if is_right else "wrong"
    if board.find(symbol) and not board.had_none_left:
        return "missed"
    return "right" if board.answer else "unanswered"
