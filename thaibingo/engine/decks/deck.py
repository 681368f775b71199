"""The hooks of a deck. The defaults are those of symbols that are said as they are written."""

from collections.abc import Sequence
from random import Random
from typing import Self

from thaibingo.shared.errors import Refusal
from thaibingo.shared.reading import Edition
from thaibingo.shared.types import DeckLanguage, DeckName, Symbol, Task
from thaibingo.shared.views import Cue, Reading


class Deck:
    name: DeckName = "words"
    language: DeckLanguage = "th"
    # Whether somebody chose each symbol, and so expects a game to cover as many as it can.
    is_hand_picked = False
    # Whether a game may call more than `symbols` lists.
    has_more = False

    def __init__(self, symbols: Sequence[Symbol]) -> None:
        self.symbols = tuple(symbols)

    @property
    def count(self) -> int:
        """The most symbols that one game could have."""
        return len(self.symbols)

    def in_edition(self, edition: Edition) -> Self:
        """The deck as the printed sets of that edition have it."""
        return self

    def check(self) -> Refusal | None:
        """Why the settings that chose this deck make no sense."""
        return None

    def has(self, symbol: Symbol) -> bool:
        return symbol in self.symbols

    def cue(self, symbol: Symbol) -> Cue:
        return {"spoken": symbol}

    def glossary(self, pool: Sequence[Symbol]) -> list[tuple[Symbol, Cue]]:
        """What a page can't know about the pool's symbols by itself."""
        return []

    def reading(self, symbol: Symbol) -> Reading | None:
        return None

    def sound(self, symbol: Symbol) -> str:
        """Equal for two symbols that a listener can't tell apart."""
        return _squeezed(self.cue(symbol)["spoken"])

    def sight(self, symbol: Symbol) -> str:
        """Equal for two symbols with the same picture or meaning, and "" for one with neither."""
        cue = self.cue(symbol)
        return cue.get("image") or cue.get("picture") or _squeezed(cue.get("meaning", ""))

    def alike(self, symbols: Sequence[Symbol], task: Task) -> tuple[tuple[Symbol, ...], ...]:
        """The groups in which a call for one is as good a call for the others."""
        key = self.sound if task == "listen" else self.sight
        groups: dict[str, list[Symbol]] = {}
        for symbol in symbols:
            groups.setdefault(key(symbol), []).append(symbol)
        return tuple(tuple(group) for same, group in groups.items() if same and len(group) > 1)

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

    def pool(self, most: int, focus: Sequence[Symbol], random: Random) -> tuple[Symbol, ...]:
        """The symbols of one game, in the deck's order."""
        chosen = set(self.sample(self.symbols, most, focus, random))
        return tuple(symbol for symbol in self.symbols if symbol in chosen)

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
