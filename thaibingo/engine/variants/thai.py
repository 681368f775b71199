"""Thai Bingo: a square board, from whichever deck the lesson chose."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle, islice
from math import ceil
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
        most = max(most, min(_LARGEST_POOL, len(set(settings.focus).intersection(deck.symbols))))
        chosen = set(deck.sample(deck.symbols, most, settings.focus, random))
        return tuple(symbol for symbol in deck.symbols if symbol in chosen)

    def deal(self, settings: Settings, pool: tuple[Symbol, ...], random: Random) -> Cells:
        count = len(_places(settings.size))
        return _lay_out(self.deck(settings).sample(pool, count, settings.focus, random), settings)

    def deals(
        self, settings: Settings, pool: tuple[Symbol, ...], among: int, random: Random
    ) -> Iterator[Cells]:
        """In a class's review the boards take turns at the focus, and chance fills the rest."""
        focus = [symbol for symbol in pool if symbol in settings.focus]
        if among < 2 or not focus:
            yield from super().deals(settings, pool, among, random)
        count = len(_places(settings.size))
        share = min(count, len(focus), max(ceil(len(focus) / among), count * 2 // 3))
        in_turn = cycle(random.sample(focus, len(focus)))
        while True:
            own = list(islice(in_turn, share))
            others = random.sample([s for s in pool if s not in own], count - share)
            yield _lay_out(random.sample(own + others, count), settings)

    def draw(self, settings: Settings, symbols: list[Symbol], random: Random) -> Symbol:
        if not settings.focus:
            return random.choice(symbols)
        weights = [_FOCUS_WEIGHT if symbol in settings.focus else 1 for symbol in symbols]
        return random.choices(symbols, weights)[0]

    def lines(self, settings: Settings, cells: Cells) -> tuple[Line, ...]:
        return _lines(len(cells), settings.goal)


def _lay_out(symbols: list[Symbol], settings: Settings) -> Cells:
    at, span = dict(zip(_places(settings.size), symbols, strict=True)), range(settings.size)
    return tuple(tuple(at.get((row, col)) for col in span) for row in span)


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
