"""How much a line lacks: the one question behind a win and a "Chờ"."""

from collections.abc import Iterable

from thaibingo.engine.state import Board
from thaibingo.shared.types import Cell, Line


def lacking(lines: Iterable[Line], marked: Iterable[Cell]) -> list[set[Cell]]:
    """For each line, its unmarked cells."""
    have = set(marked)
    return [set(line) - have for line in lines]


def waiting_cells(lines: tuple[Line, ...], board: Board) -> list[Cell]:
    """The cells that would each complete a new line."""
    if len(board.marked) < min(map(len, lines)) - 1:
        return []
    gaps = enumerate(lacking(lines, board.marked))
    return sorted({gap.pop() for index, gap in gaps if len(gap) == 1 and index not in board.won})
