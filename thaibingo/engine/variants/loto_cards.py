"""The Tân Tân card: 9×9, with five numbers in every row and every column."""

from collections.abc import Sequence
from functools import cache
from random import Random

from thaibingo.engine.fixed_random import FixedRandom
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Cells

_SIZE = 9
_IN_A_LINE = 5
_COLUMNS = (range(1, 10), *(range(tens, tens + 10) for tens in range(10, 80, 10)), range(80, 91))
COLUMN_OF = {str(number): col for col, numbers in enumerate(_COLUMNS) for number in numbers}
_TRADES = 60
# Shared by every card, which makes a room of them smaller and quicker to search.
_SYMBOLS = [str(number) for number in range(91)]

# A row's filled cells, as bits: five of nine, and never three side by side.
_PATTERNS = frozenset(
    bits
    for bits in range(1 << _SIZE)
    if bits.bit_count() == _IN_A_LINE and not bits & bits >> 1 & bits >> 2
)
# The nine rotations of one pattern give every column five.
_FIRST_LAYOUT = [(0b110101010_110101010 >> turn) & 0b111111111 for turn in range(_SIZE)]


def new_card(source: Random) -> Cells:
    """Starts from a valid layout, and every step keeps it valid, so it can't fail or loop."""
    random = FixedRandom(source.random().hex())
    layout = random.sample(_FIRST_LAYOUT, _SIZE)
    for _ in range(_TRADES):
        upper, lower = divmod(random.below(_SIZE * _SIZE), _SIZE)
        layout[upper], layout[lower] = random.choice(_trades(layout[upper], layout[lower]))
    columns = [iter(sorted(random.sample(numbers, _IN_A_LINE))) for numbers in _COLUMNS]
    return tuple(
        tuple(_SYMBOLS[next(columns[col])] if bits >> col & 1 else None for col in range(_SIZE))
        for bits in layout
    )


@cache
def _trades(upper: int, lower: int) -> list[tuple[int, int]]:
    """Every pair of rows that fills the same columns as this pair, which is among them."""
    pairs = ((bits, upper ^ lower ^ bits) for bits in sorted(_PATTERNS))
    return [(a, b) for a, b in pairs if b in _PATTERNS and a & b == upper & lower]


def read_card(rows: Sequence[Sequence[object]]) -> Cells | Refusal:
    """Cells are numbers or their digits; None, 0 and "" are blank. Facts count from 1.

    Three numbers side by side are let through: a printed card may have them.
    """
    if len(rows) != _SIZE or any(len(row) != _SIZE for row in rows):
        return Refusal(ErrorCode.CARD_SHAPE)
    cells = tuple(tuple(str(value) if value else None for value in row) for row in rows)
    return _bad_number(cells) or _bad_line(cells) or cells


def _bad_number(cells: Cells) -> Refusal | None:
    seen = set()
    for row, symbols in enumerate(cells):
        for col, symbol in enumerate(symbols):
            if symbol is None:
                continue
            if symbol not in COLUMN_OF:
                return Refusal(ErrorCode.CARD_NUMBER, facts={"row": row + 1, "col": col + 1})
            if symbol in seen:
                return Refusal(ErrorCode.CARD_REPEAT, facts={"number": int(symbol)})
            if COLUMN_OF[symbol] != col:
                facts = {"number": int(symbol), "col": col + 1}
                return Refusal(ErrorCode.CARD_MISPLACED, facts=facts)
            seen.add(symbol)
    return None


def _bad_line(cells: Cells) -> Refusal | None:
    for row, symbols in enumerate(cells, 1):
        if (count := _SIZE - symbols.count(None)) != _IN_A_LINE:
            return Refusal(ErrorCode.CARD_ROW, facts={"row": row, "count": count})
    for col, column in enumerate(zip(*cells, strict=True), 1):
        numbers = [int(symbol) for symbol in column if symbol]
        if len(numbers) != _IN_A_LINE:
            return Refusal(ErrorCode.CARD_COLUMN, facts={"col": col, "count": len(numbers)})
        if numbers != sorted(numbers):
            return Refusal(ErrorCode.CARD_ORDER, facts={"col": col})
    return None
