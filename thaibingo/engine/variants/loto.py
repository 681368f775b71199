"""Lô tô: the numbers 1 to 90, drawn in the open, and a win for any full row of a card."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from thaibingo.engine.variants.loto_cards import new_card, read_card
from thaibingo.engine.variants.variant import Variant
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Action, Cells, Line, Phase, Settings, Symbol
from thaibingo.shared.vietnamese import number_words
from thaibingo.shared.views import Cue

_NUMBERS = tuple(map(str, range(1, 91)))


class Loto(Variant):
    usual_calling = "host"
    phase_after_call = Phase.CALLING
    extra_actions = frozenset({Action.CARDS, Action.UNDO})

    def check(self, settings: Settings) -> Refusal | None:
        if settings.by_ear:
            return Refusal(ErrorCode.BAD_SETTINGS, "Lô tô has no hidden call to play by ear.")
        return None

    def pool(self, settings: Settings, random: Random) -> tuple[Symbol, ...]:
        return _NUMBERS

    def deal(self, settings: Settings, pool: tuple[Symbol, ...], random: Random) -> Cells:
        return new_card(random)

    def lines(self, settings: Settings, cells: Cells) -> tuple[Line, ...]:
        return _rows(cells)

    def cue(self, settings: Settings, symbol: Symbol) -> Cue:
        return {"spoken": number_words(int(symbol))}

    def lobby_hand(self, settings: Settings, count: int, random: Random) -> tuple[Cells, ...]:
        return tuple(new_card(random) for _ in range(count))

    def read_board(self, rows: Sequence[Sequence[object]]) -> Cells | Refusal:
        return read_card(rows)


@lru_cache(maxsize=2048)
def _rows(cells: Cells) -> tuple[Line, ...]:
    return tuple(
        tuple((row, col) for col, symbol in enumerate(symbols) if symbol)
        for row, symbols in enumerate(cells)
    )
