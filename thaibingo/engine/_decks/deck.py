"""The hooks of a deck. The defaults are those of symbols that are said as they are written."""

from collections.abc import Sequence
from random import Random

from thaibingo.shared.errors import Refusal
from thaibingo.shared.types import DeckLanguage, DeckName, Symbol
from thaibingo.shared.views import Cue


class Deck:
    name: DeckName = "words"
    language: DeckLanguage = "th"
    # Whether somebody chose each symbol, and so expects a game to cover as many as it can.
    is_hand_picked = False

    def __init__(self, symbols: Sequence[Symbol]) -> None:
        self.symbols = tuple(symbols)

    def check(self) -> Refusal | None:
        """Why the settings that chose this deck make no sense."""
        return None

    def cue(self, symbol: Symbol) -> Cue:
        return {"spoken": symbol}

    def glossary(self, pool: Sequence[Symbol]) -> list[tuple[Symbol, Cue]]:
        """What a page can't know about the pool's symbols by itself."""
        return []

    def look_alikes(self, symbol: Symbol) -> list[Symbol]:
        """What to put beside a symbol that is being practised."""
        return []

    def mistaken_for(self, symbol: Symbol) -> list[Symbol]:
        """What a learner may tap instead of it, misled by eye or by ear."""
        return self.look_alikes(symbol)

    def match(self, heard: str, pool: Sequence[Symbol]) -> list[Symbol]:
        """The symbols that a speech recogniser's text may mean."""
        wanted = _squeezed(heard)
        return [s for s in pool if wanted in (_squeezed(s), _squeezed(self.cue(s)["spoken"]))]

    def sample(
        self, symbols: Sequence[Symbol], most: int, focus: Sequence[Symbol], random: Random
    ) -> list[Symbol]:
        """In random order: the focus first, then its look-alikes, then any others."""
        count = min(most, len(symbols))
        offered = set(symbols)
        alikes = (alike for symbol in focus for alike in self.look_alikes(symbol))
        first = [symbol for symbol in dict.fromkeys([*focus, *alikes]) if symbol in offered][:count]
        others = [symbol for symbol in symbols if symbol not in first]
        chosen = first + random.sample(others, count - len(first))
        return random.sample(chosen, count) if first else chosen


def _squeezed(text: str) -> str:
    return "".join(text.casefold().split())
