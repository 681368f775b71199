"""Thai Bingo: a square board, from whichever deck the lesson chose."""

from functools import cache
from random import Random

from thaibingo.engine._decks import Deck, lesson_deck
from thaibingo.engine.variants.variant import Variant
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Cell, Cells, Goal, Line, Phase, Settings, Symbol

_LARGEST_POOL = 42
# A small board from a large pool would wait through call after call that it doesn't have.
_POOL_BY_SIZE = {3: 14, 4: 28, 5: _LARGEST_POOL}
# How much likelier a symbol in focus is to be drawn next.
_FOCUS_WEIGHT = 6


class ThaiBingo(Variant):
    usual_calling = "rotating"
    callings = ("rotating", "host", "auto")
    phase_after_call = Phase.SELECTING

    def deck(self, settings: Settings) -> Deck:
        return lesson_deck(settings)

    def check(self, settings: Settings) -> Refusal | None:
        deck = self.deck(settings)
        if refusal := deck.check():
            return refusal
        if (short := len(_places(settings.size)) - len(deck.symbols)) > 0:
            return Refusal(ErrorCode.TOO_FEW_SYMBOLS, facts={"count": short})
        return None

    def pool(self, settings: Settings, random: Random) -> tuple[Symbol, ...]:
        deck = self.deck(settings)
        most = _LARGEST_POOL if deck.is_hand_picked else _POOL_BY_SIZE[settings.size]
        chosen = set(deck.sample(deck.symbols, most, settings.focus, random))
        return tuple(symbol for symbol in deck.symbols if symbol in chosen)

    def deal(self, settings: Settings, pool: tuple[Symbol, ...], random: Random) -> Cells:
        places = _places(settings.size)
        dealt = self.deck(settings).sample(pool, len(places), settings.focus, random)
        symbols = dict(zip(places, dealt, strict=True))
        span = range(settings.size)
        return tuple(tuple(symbols.get((row, col)) for col in span) for row in span)

    def draw(self, settings: Settings, symbols: list[Symbol], random: Random) -> Symbol:
        if not settings.focus:
            return random.choice(symbols)
        weights = [_FOCUS_WEIGHT if symbol in settings.focus else 1 for symbol in symbols]
        return random.choices(symbols, weights)[0]

    def lines(self, settings: Settings, cells: Cells) -> tuple[Line, ...]:
        return _lines(len(cells), settings.goal)


@cache
def _places(size: int) -> tuple[Cell, ...]:
    """Every cell but the free centre, which only an odd board has."""
    centre = (size // 2, size // 2) if size % 2 else None
    return tuple((row, col) for row in range(size) for col in range(size) if (row, col) != centre)


@cache
def _lines(size: int, goal: Goal) -> tuple[Line, ...]:
    places, span = _places(size), range(size)
    if goal == "full":
        return (places,)
    straight = (
        *([(row, col) for col in span] for row in span),
        *([(row, col) for row in span] for col in span),
        [(step, step) for step in span],
        [(step, size - 1 - step) for step in span],
    )
    return tuple(tuple(cell for cell in line if cell in places) for line in straight)
