"""Lô tô: the numbers 1 to 90, drawn in the open, and a win for any full row of a card."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random
from typing import get_args

from thaibingo.engine.decks import Deck, NumberDeck
from thaibingo.engine.state import Board, GameState, shared_cell
from thaibingo.engine.variants.loto_cards import COLUMN_OF, new_card, read_card
from thaibingo.engine.variants.loto_verses import verse_for
from thaibingo.engine.variants.variant import NumberedLines, Variant
from thaibingo.shared.errors import Refusal
from thaibingo.shared.types import Action, Cell, Cells, Line, NumberWords, Phase, Settings, Symbol

_NUMBERS = {words: NumberDeck(words) for words in get_args(NumberWords)}


class Loto(Variant):
    usual_calling = "host"
    callings = ("host", "auto", "rotating", "none")
    phase_after_call = Phase.CALLING
    extra_actions = frozenset({Action.CARDS, Action.UNDO})

    def deck(self, settings: Settings) -> Deck:
        return _NUMBERS[settings.number_words]

    def verse(self, state: GameState, symbol: Symbol) -> tuple[str, ...]:
        return () if state.settings.verses == "none" else verse_for(state, symbol)

    def deal(self, settings: Settings, pool: tuple[Symbol, ...], random: Random) -> Cells:
        return new_card(random)

    def lines(self, settings: Settings, cells: Cells) -> tuple[Line, ...]:
        return _rows(cells)

    def lines_through(self, settings: Settings, cells: Cells, cell: Cell) -> NumberedLines:
        return ((cell[0], _row(cell[0], cells[cell[0]])),)

    def find(self, board: Board, symbol: Symbol) -> Cell | None:
        col = COLUMN_OF[symbol]
        for row, symbols in enumerate(board.cells):
            if symbols[col] == symbol:
                return shared_cell(row, col)
        return None

    def lobby_hand(self, settings: Settings, count: int, random: Random) -> tuple[Cells, ...]:
        return tuple(new_card(random) for _ in range(count))

    def read_board(self, rows: Sequence[Sequence[object]]) -> Cells | Refusal:
        return read_card(rows)


@lru_cache(maxsize=8192)
def _rows(cells: Cells) -> tuple[Line, ...]:
    return tuple(_row(row, symbols) for row, symbols in enumerate(cells))


def _row(row: int, symbols: tuple[Symbol | None, ...]) -> Line:
    return _filled(row, tuple(map(bool, symbols)))


@cache
def _filled(row: int, is_filled: tuple[bool, ...]) -> Line:
    """Cards share their few patterns."""
    return tuple((row, col) for col, filled in enumerate(is_filled) if filled)
