"""A board as its own player sees it. Nobody else sees one."""

from itertools import chain

from thaibingo.engine.calling import calling_of
from thaibingo.engine.lines import used_up, void_lines, waiting_cells
from thaibingo.engine.rules.levels import is_helped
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
    if is_helped(state, seat, board):
        view["easier"] = True
    if void := void_lines(state, seat, board):
        view["void"] = void
    if waiting := waiting_cells(lines, board, void):
        view["waiting"] = waiting
    return _with_the_turn(view, state, board)


def next_view(
    was: BoardView, state: GameState, seat: Seat, board: Board, drawn: Symbol | None
) -> BoardView:
    """What `board_view` gives, with less work: a call adds one mark to a board, or none.

    `drawn` is the number that was called since `was`, if nothing else but marks has happened.
    """
    known = was["marked"]
    added = board.marked[len(known) :]
    new_lines = len(board.won) - len(was.get("lines", ()))
    if (
        was["cells"] is not board.cells
        or len(added) > 1
        or board.marked != known + added
        or new_lines < 0
        or (new_lines and not added)
        # Any call may open a void line.
        or seat.missed_calls
        or board.missed_calls
        or "void" in was
        or "easier" in was
        or is_helped(state, seat, board)
    ):
        return board_view(state, seat, board)
    waiting = _waiting_after(was, state, board, added[0]) if added else was.get("waiting")
    # If the number is not on the board, or is marked already, the hints stand.
    if drawn and not added and not variant_of(state).find(board, drawn):
        return was
    if drawn and added and board.symbol_at(added[0]) == drawn:
        view = was.copy()
        view["marked"] = known + added
        view.pop("waiting", None)
    else:
        view = {"playerId": seat.id, "cells": board.cells, "marked": known + added}
        if "lines" in was:
            view["lines"] = was["lines"]
        if board.is_own:
            view["own"] = True
        view = _with_the_turn(view, state, board)
    if new_lines:
        lines = variant_of(state).lines(state.settings, board.cells)
        view["lines"] = [lines[index] for index in board.won]
    if waiting:
        view["waiting"] = waiting
    return view


def _waiting_after(was: BoardView, state: GameState, board: Board, cell: Cell) -> list[Cell]:
    """Only the lines through a new mark need a second look."""
    waiting = set(was.get("waiting", ()))
    for index, line in variant_of(state).lines_through(state.settings, board.cells, cell):
        if index not in board.won and len(gaps := set(line).difference(board.marked)) == 1:
            waiting |= gaps
    waiting.discard(cell)
    return sorted(waiting)


def _with_the_turn(view: BoardView, state: GameState, board: Board) -> BoardView:
    if state.question:
        return with_answer(view, board) if board.answer else view
    chosen = board.answer.cell if board.answer else None
    if board.was_asked and state.latest:
        view["result"] = result_of(state, board, state.latest)
        if chosen and view["result"] == "wrong":
            view["mistake"] = chosen
        if board.answer and board.answer.helped:
            view["helped"] = True
    if not calling_of(state).verifies_marks:
        view["markable"] = [
            (row, col)
            for row, symbols in enumerate(board.cells)
            for col, symbol in enumerate(symbols)
            if symbol
        ]
    elif not state.settings.by_ear and (cells := _markable(state, board)):
        view["hints" if state.settings.hints else "markable"] = cells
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


def _markable(state: GameState, board: Board) -> list[Cell]:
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


def result_of(state: GameState, board: Board, symbol: Symbol) -> Result:
    if board.answer and board.answer.cell:
        is_right = board.symbol_at(board.answer.cell) in state.right_answers(symbol)
        return "right" if is_right else "wrong"
    if board.find(symbol) and not board.had_none_left:
        return "missed"
    return "right" if board.answer else "unanswered"
