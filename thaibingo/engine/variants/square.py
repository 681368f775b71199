"""The square board: its cells, its lines, and where symbols go on it."""

from collections import Counter
from functools import cache
from random import Random

from thaibingo.shared.types import Cell, Cells, Line, Symbol


@cache
def places(size: int, free: bool = True) -> tuple[Cell, ...]:
    """Every cell but the `free` centre, which only an odd board can have."""
    centre = (size // 2, size // 2) if free and size % 2 else None
    return tuple((row, col) for row in range(size) for col in range(size) if (row, col) != centre)


def shape_of(cells: Cells) -> tuple[int, bool]:
    """Its size, and whether its centre is free."""
    size = len(cells)
    return size, cells[size // 2][size // 2] is None


@cache
def straight_lines(size: int, free: bool = True) -> tuple[Line, ...]:
    span = range(size)
    lines = (
        *([(row, col) for col in span] for row in span),
        *([(row, col) for row in span] for col in span),
        [(step, step) for step in span],
        [(step, size - 1 - step) for step in span],
    )
    return tuple(tuple(cell for cell in line if cell in places(size, free)) for line in lines)


@cache
def straight_lines_through(size: int, free: bool, cell: Cell) -> tuple[tuple[int, Line], ...]:
    return tuple((at, line) for at, line in enumerate(straight_lines(size, free)) if cell in line)


def lay_out(symbols: list[Symbol], size: int, free: bool = True) -> Cells:
    at, span = dict(zip(places(size, free), symbols, strict=True)), range(size)
    return tuple(tuple(at.get((row, col)) for col in span) for row in span)


def lay_out_repeats(symbols: list[Symbol], size: int, random: Random, free: bool = True) -> Cells:
    """Gives as many lines as it can one symbol twice, so that they need a second round of calls.

    Left to chance, somebody in a class would have a line after five calls.
    """
    left, at = Counter(symbols), dict[Cell, Symbol]()
    for line in straight_lines(size, free):
        placed = [at[cell] for cell in line if cell in at]
        if len(set(placed)) < len(placed):
            continue
        empty = [cell for cell in line if cell not in at]
        again = [symbol for symbol in placed if left[symbol]]
        choices, needed = (again, 1) if again else ([s for s, n in left.items() if n > 1], 2)
        if choices and len(empty) >= needed:
            symbol = random.choice(choices)
            at.update(dict.fromkeys(random.sample(empty, needed), symbol))
            left[symbol] -= needed
    rest = random.sample(list(left.elements()), left.total())
    return lay_out([at.get(cell) or rest.pop() for cell in places(size, free)], size, free)
