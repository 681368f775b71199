"""Which lines lack one cell ("Chờ"), and which can never win."""

from collections.abc import Container

from thaibingo.engine.state import Board, GameState, Seat
from thaibingo.engine.variants import variant_of
from thaibingo.shared.types import Cell, Line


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
    """Only a call made after a player came can complete their win."""
    if not seat.missed_calls:
        return []
    early = set(state.called[: seat.missed_calls]).difference(state.called[seat.missed_calls :])
    return [
        line
        for index, line in enumerate(variant_of(state).lines(state.settings, board.cells))
        if index not in board.won and early.issuperset(map(board.symbol_at, line))
    ]
