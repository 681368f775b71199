"""What a board may still gain: lines that lack one cell ("Chờ") or can't win, and late marks."""

from collections import Counter
from collections.abc import Container

from thaibingo.engine.state import Board, GameState, Seat
from thaibingo.engine.variants import variant_of
from thaibingo.shared.types import Cell, Line, Symbol


def waiting_cells(lines: tuple[Line, ...], board: Board, void: Container[Line] = ()) -> list[Cell]:
    """The cells that would each complete a new line."""
    have, cells = set(board.marked), set()
    # Every view asks this, so a line is dropped at its second gap.
    for index, line in enumerate(lines):
        gap = None
        for cell in line:
            if cell not in have:
                if gap:
                    break
                gap = cell
        else:
            if gap and index not in board.won and line not in void:
                cells.add(gap)
    return sorted(cells)


def void_lines(state: GameState, seat: Seat, board: Board) -> list[Line]:
    """Only a call made after a player came, and took this board, can complete their win."""
    if not (missed := max(seat.missed_calls, board.missed_calls)):
        return []
    early = set(state.called[:missed]).difference(state.called[missed:])
    return [
        line
        for index, line in enumerate(variant_of(state).lines(state.settings, board.cells))
        if index not in board.won and early.issuperset(map(board.symbol_at, line))
    ]


def used_up(state: GameState, board: Board) -> set[Symbol]:
    """One call marks one cell. These symbols have had as many marks as calls."""
    if state.copies == 1 and not state.alike:
        return set()
    marks = Counter(map(board.symbol_at, board.marked))
    calls = Counter(state.called)
    return {s for s in calls if sum(calls[a] - marks[a] for a in state.right_answers(s)) <= 0}
