"""Which lines lack one cell: "Chờ"."""

from thaibingo.engine.state import Board
from thaibingo.shared.types import Cell, Line


def waiting_cells(lines: tuple[Line, ...], board: Board) -> list[Cell]:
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
            if gap and index not in board.won:
                cells.add(gap)
    return sorted(cells)
