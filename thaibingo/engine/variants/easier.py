"""The easier board: one row and one column smaller, and dealt so that it doesn't always win.

It has no free centre, and the easier boards of one game share a few of its symbols, so that
together they have little more luck than one. They are printed, so what this deals may never change.
"""

from math import ceil
from random import Random

from thaibingo.engine.variants.square import lay_out, lay_out_repeats, places
from thaibingo.shared.types import Cells, Symbol

# With none to spare, every easier board would have the same symbols.
_SPARE_SYMBOLS = 1


def easier_side(size: int) -> int:
    return size - 1


def shared_count(size: int, pool: int) -> int:
    """How many of a pool's symbols the easier boards share. They repeat as much as the others."""
    cells, usual = easier_side(size) ** 2, len(places(size))
    return cells + _SPARE_SYMBOLS if pool >= usual else ceil(cells * pool / usual)


def deal_easier(size: int, shared: list[Symbol], random: Random) -> Cells:
    side = easier_side(size)
    whole, rest = divmod(side**2, len(shared))
    symbols = [*shared * whole, *random.sample(shared, rest)]
    if whole == 0:
        return lay_out(symbols, side, free=False)
    return lay_out_repeats(symbols, side, random, free=False)
