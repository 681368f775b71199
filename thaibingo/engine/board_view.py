"""A board as its own player sees it. Nobody else sees one."""

from thaibingo.engine.lines import used_up, void_lines, waiting_cells
from thaibingo.engine.state import Board, GameState, Seat
from thaibingo.engine.variants import variant_of
from thaibingo.shared.types import Cell, Symbol
from thaibingo.shared.views import BoardView, Result


def board_view(state: GameState, seat: Seat, board: Board) -> BoardView:
    view: BoardView = {"playerId": seat.id, "cells": board.cells, "marked": list(board.marked)}
    lines = variant_of(state).lines(state.settings, board.cells)
    if board.won:
        view["lines"] = [lines[index] for index in board.won]
    if board.is_own:
        view["own"] = True
    if void := void_lines(state, seat, board):
        view["void"] = void
    if waiting := waiting_cells(lines, board, void):
        view["waiting"] = waiting
    if state.pending:
        return with_answer(view, board)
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


def _hints(state: GameState, board: Board) -> list[Cell]:
    called = set(state.called) - used_up(state, board)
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
