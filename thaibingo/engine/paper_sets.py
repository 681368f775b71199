"""Boards on paper. A set's code, the lesson and a number give a board, so none is stored.

People laminate them: what this module deals may never change, and tests hold that.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from random import Random

from thaibingo.engine.fixed_random import FixedRandom
from thaibingo.engine.state import GameState, PaperSet
from thaibingo.engine.variants import VARIANTS, variant_of
from thaibingo.engine.variants.easier import deal_easier, shared_count
from thaibingo.shared.constants import FIRST_EASIER_SHEET, MAX_EASIER_SHEETS, MAX_PAPER_SET
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.reading import FIRST_EDITION, SECOND_EDITION
from thaibingo.shared.types import Cell, Cells, Line, Settings, Size, Symbol, VariantName

# No Vietnamese input method changes these, and they spell no word.
_CODE_ALPHABET = "BCGHKLMNPQTV234678"
_CODE_LENGTH = 5
# A code's first letter names its edition. The first edition's had none: they were four characters
# long, or whatever a host typed.
_EDITIONS = {"X": SECOND_EDITION}
_MARKED_CODE = re.compile(f"([{''.join(_EDITIONS)}])[{_CODE_ALPHABET}]{{{_CODE_LENGTH}}}")
# So few symbols have few arrangements, and a board is dealt again if a neighbour has it.
_TINY_POOL, _A_CLASS, _ATTEMPTS = 6, 40, 10
_TYPED_CODE = re.compile("[A-Z0-9][A-Z0-9-]{0,15}")


def new_code(random: Random) -> str:
    return list(_EDITIONS)[-1] + "".join(random.choices(_CODE_ALPHABET, k=_CODE_LENGTH))


def tidy_code(typed: str) -> str | None:
    """In either case, with spaces, and with Thai or wide digits."""
    packed = "".join(unicodedata.normalize("NFKC", typed).upper().split())
    code = "".join(str(unicodedata.digit(char)) if char.isdigit() else char for char in packed)
    return code if _TYPED_CODE.fullmatch(code) else None


def open_set(settings: Settings, code: str, count: int) -> PaperSet:
    marked = _MARKED_CODE.fullmatch(code)
    edition = _EDITIONS[marked[1]] if marked else FIRST_EDITION
    pool = VARIANTS[settings.variant].paper_pool(settings, edition, FixedRandom(code))
    return PaperSet(code, count, pool)


def bad_counts(settings: Settings, count: int, easier: int) -> Refusal | None:
    """Why so many boards, and so many easier ones, can't be asked for."""
    if easier and not VARIANTS[settings.variant].has_easier_boards:
        return Refusal(ErrorCode.NOT_AVAILABLE, "This game has no easier boards.")
    if not 0 <= easier <= MAX_EASIER_SHEETS:
        return Refusal(ErrorCode.BAD_PAYLOAD, f"easier: 0 to {MAX_EASIER_SHEETS}.")
    if count < (0 if easier else 1):
        return Refusal(ErrorCode.BAD_PAYLOAD, f"count: 1 to {MAX_PAPER_SET}.")
    return None


def board(settings: Settings, paper: PaperSet, number: int) -> Cells:
    if number >= FIRST_EASIER_SHEET:
        return _easier_board(settings.size, paper.pool, paper.code, number)
    return _board(settings.variant, settings.size, paper.pool, paper.code, number)


@lru_cache(maxsize=2 * MAX_PAPER_SET)
def _board(
    variant: VariantName, size: Size, pool: tuple[Symbol, ...], code: str, number: int
) -> Cells:
    earlier = range(max(1, number - _A_CLASS), number) if len(pool) <= _TINY_POOL else ()
    taken = {_board(variant, size, pool, code, other) for other in earlier}
    for attempt in range(_ATTEMPTS):
        random = FixedRandom(f"{code} {number} {attempt}")
        if (cells := VARIANTS[variant].deal(_of_size(size), pool, random)) not in taken:
            break
    return cells


@lru_cache(maxsize=2 * MAX_EASIER_SHEETS)
def _easier_board(size: Size, pool: tuple[Symbol, ...], code: str, number: int) -> Cells:
    shared = FixedRandom(f"{code} easier").sample(pool, shared_count(size, len(pool)))
    taken = {_easier_board(size, pool, code, other) for other in range(FIRST_EASIER_SHEET, number)}
    for attempt in range(_ATTEMPTS):
        cells = deal_easier(size, shared, FixedRandom(f"{code} {number} {attempt}"))
        if cells not in taken:
            break
    return cells


@cache
def _of_size(size: Size) -> Settings:
    """Beside its pool, only its size shapes a board."""
    return Settings(size=size)


def outlasts(paper: PaperSet, old: Settings, new: Settings) -> bool:
    """Whether the set has the same boards under the new settings."""
    again = open_set(new, paper.code, paper.count)
    return again.pool == paper.pool and board(old, paper, 1) == board(new, paper, 1)


class Checker:
    """Holds paper boards against a game's revealed calls."""

    def __init__(self, state: GameState) -> None:
        self._state = state
        # A call for one of a group is as good a call for the others.
        self._group = {symbol: group[0] for group in state.alike for symbol in group}
        self._calls = Counter(self._group.get(symbol, symbol) for symbol in state.called)

    def best_line(self, cells: Cells) -> tuple[Line, list[Cell]]:
        """The line that lacks least, and what it lacks."""
        lines = variant_of(self._state).lines(self._state.settings, cells)
        return min(((line, self._lacks(cells, line)) for line in lines), key=lambda it: len(it[1]))

    def called_cells(self, cells: Cells, line: Line) -> list[Cell]:
        """One call marks one cell, and the line's come first."""
        others = [
            (row, col)
            for row, symbols in enumerate(cells)
            for col, symbol in enumerate(symbols)
            if symbol and (row, col) not in line
        ]
        return sorted({*line, *others}.difference(self._lacks(cells, [*line, *others])))

    def _lacks(self, cells: Cells, places: Iterable[Cell]) -> list[Cell]:
        used: dict[Symbol, int] = {}
        lacking = []
        for row, col in places:
            symbol = cells[row][col] or ""
            symbol = self._group.get(symbol, symbol)
            used[symbol] = used.get(symbol, 0) + 1
            if used[symbol] > self._calls.get(symbol, 0):
                lacking.append((row, col))
        return lacking
