"""Thai Bingo: a square board, from whichever deck the lesson chose."""

from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from math import ceil
from random import Random

from thaibingo.engine.decks import Deck, lesson_deck
from thaibingo.engine.variants.easier import deal_easier, shared_count
from thaibingo.engine.variants.square import (
    lay_out,
    lay_out_repeats,
    places,
    shape_of,
    straight_lines,
    straight_lines_through,
)
from thaibingo.engine.variants.variant import NumberedLines, Variant
from thaibingo.shared.constants import FEWEST_SYMBOLS, LARGEST_POOL
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.reading import FIRST_EDITION, Edition
from thaibingo.shared.types import Cell, Cells, Line, Phase, Settings, Symbol, Task

# A small board from a large pool would wait through call after call that it doesn't have.
_POOL_BY_SIZE = {3: 14, 4: 28, 5: LARGEST_POOL}
# How much likelier a symbol in focus is to be drawn next.
_FOCUS_WEIGHT = 6


class ThaiBingo(Variant):
    usual_calling = "rotating"
    callings = ("rotating", "host", "auto")
    phase_after_call = Phase.SELECTING
    has_easier_boards = True

    def deck(self, settings: Settings) -> Deck:
        return lesson_deck(settings)

    def check(self, settings: Settings) -> Refusal | None:
        deck = self.deck(settings)
        if refusal := deck.check():
            return refusal
        needed = FEWEST_SYMBOLS if settings.fit else len(places(settings.size))
        short = needed - deck.count
        # A lesson that was once enough may be in print. Its boards repeat a symbol to make up.
        if short > 0 and not (deck.count and deck.in_edition(FIRST_EDITION).count >= needed):
            return Refusal(ErrorCode.TOO_FEW_SYMBOLS, facts={"count": short})
        if settings.task != "listen" and (bare := sum(not deck.sight(s) for s in deck.symbols)):
            return Refusal(ErrorCode.NEEDS_MEANINGS, facts={"count": bare})
        return None

    def pool(self, settings: Settings, random: Random) -> tuple[Symbol, ...]:
        return self._pool(self.deck(settings), settings, settings.focus, random)

    def paper_pool(
        self, settings: Settings, edition: Edition, random: Random
    ) -> tuple[Symbol, ...]:
        return self._pool(self.deck(settings).in_edition(edition), settings, (), random)

    def _pool(
        self, deck: Deck, settings: Settings, focus: tuple[Symbol, ...], random: Random
    ) -> tuple[Symbol, ...]:
        most = LARGEST_POOL if deck.is_hand_picked else _POOL_BY_SIZE[settings.size]
        most = max(most, min(LARGEST_POOL, len(set(focus).intersection(deck.symbols))))
        return deck.pool(most, focus, random)

    def next_pool(
        self, settings: Settings, played: Mapping[Symbol, int], random: Random
    ) -> tuple[Symbol, ...]:
        """A lesson too long for one game is covered over the following ones."""
        deck = self.deck(settings)
        if not played or settings.focus or not deck.is_hand_picked or deck.count <= LARGEST_POOL:
            return self.pool(settings, random)
        shuffled = random.sample(deck.symbols, len(deck.symbols))
        neglected = sorted(shuffled, key=lambda symbol: played.get(symbol, 0))
        return deck.pool(LARGEST_POOL, neglected[:LARGEST_POOL], random)

    def copies(self, settings: Settings, pool: tuple[Symbol, ...]) -> int:
        return ceil(len(places(settings.size)) / len(pool))

    def task(self, settings: Settings) -> Task:
        return settings.task

    def deal(self, settings: Settings, pool: tuple[Symbol, ...], random: Random) -> Cells:
        whole, rest = divmod(len(places(settings.size)), len(pool))
        once = self.deck(settings).sample(pool, rest, settings.focus, random)
        if whole == 0:
            return lay_out(once, settings.size)
        return lay_out_repeats([*pool * whole, *once], settings.size, random)

    def deals(
        self, settings: Settings, pool: tuple[Symbol, ...], among: int, random: Random
    ) -> Iterator[Cells]:
        """In a class's review the boards take turns at the focus, and chance fills the rest."""
        focus = [symbol for symbol in pool if symbol in settings.focus]
        count = len(places(settings.size))
        if among < 2 or not focus or len(pool) < count:
            yield from super().deals(settings, pool, among, random)
        share = min(count, len(focus), max(ceil(len(focus) / among), count * 2 // 3))
        in_turn = cycle(random.sample(focus, len(focus)))
        while True:
            own = list(islice(in_turn, share))
            others = random.sample([s for s in pool if s not in own], count - share)
            yield lay_out(random.sample(own + others, count), settings.size)

    def deal_easier(
        self, settings: Settings, pool: tuple[Symbol, ...], shared: Random, random: Random
    ) -> Cells:
        count = shared_count(settings.size, len(pool))
        few = self.deck(settings).sample(pool, count, settings.focus, shared)
        return deal_easier(settings.size, few, random)

    def is_easier(self, settings: Settings, cells: Cells) -> bool:
        return len(cells) < settings.size

    def draw(self, settings: Settings, symbols: list[Symbol], random: Random) -> Symbol:
        if not settings.focus:
            return random.choice(symbols)
        weights = [_FOCUS_WEIGHT if symbol in settings.focus else 1 for symbol in symbols]
        return random.choices(symbols, weights)[0]

    def lines(self, settings: Settings, cells: Cells) -> tuple[Line, ...]:
        shape = shape_of(cells)
        return (places(*shape),) if settings.goal == "full" else straight_lines(*shape)

    def lines_through(self, settings: Settings, cells: Cells, cell: Cell) -> NumberedLines:
        if settings.goal == "full":
            return super().lines_through(settings, cells, cell)
        return straight_lines_through(*shape_of(cells), cell)
