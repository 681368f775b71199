"""The hooks of a variant."""

from abc import ABC, abstractmethod
from random import Random

from thaibingo.shared.types import Cells, Line, Settings, Symbol
from thaibingo.shared.views import Cue


class Variant(ABC):
    @abstractmethod
    def pool(self, settings: Settings, random: Random) -> tuple[Symbol, ...]:
        """The symbols of one game, in the deck's order."""

    @abstractmethod
    def deal(self, pool: tuple[Symbol, ...], random: Random) -> Cells: ...

    @abstractmethod
    def lines(self, cells: Cells) -> tuple[Line, ...]:
        """For each way to win, the cells that must be marked."""

    @abstractmethod
    def cue(self, symbol: Symbol) -> Cue: ...

    def match(self, heard: str, pool: tuple[Symbol, ...]) -> list[Symbol]:
        """The symbols that a speech recogniser's text may mean."""
        return [symbol for symbol in pool if symbol == heard.strip()]
