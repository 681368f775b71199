"""The hooks of a variant."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Action, CallingName, Cells, Line, Phase, Settings, Symbol
from thaibingo.shared.views import Cue


class Variant(ABC):
    usual_calling: CallingName
    # SELECTING hides a call until it is revealed. CALLING makes it public at once.
    phase_after_call: Phase
    # The moves that only some variants have.
    extra_actions: frozenset[Action] = frozenset()

    @abstractmethod
    def check(self, settings: Settings) -> Refusal | None:
        """Why a game can't be played with these settings."""

    @abstractmethod
    def pool(self, settings: Settings, random: Random) -> tuple[Symbol, ...]:
        """The symbols of one game, in the deck's order."""

    @abstractmethod
    def deal(self, settings: Settings, pool: tuple[Symbol, ...], random: Random) -> Cells: ...

    @abstractmethod
    def lines(self, settings: Settings, cells: Cells) -> tuple[Line, ...]:
        """For each way to win, the cells that must be marked."""

    @abstractmethod
    def cue(self, settings: Settings, symbol: Symbol) -> Cue: ...

    def lobby_hand(self, settings: Settings, count: int, random: Random) -> tuple[Cells, ...]:
        """The boards that a player holds before the start."""
        return ()

    def read_board(self, rows: Sequence[Sequence[object]]) -> Cells | Refusal:
        """Check a board that a player brought."""
        return Refusal(ErrorCode.NOT_AVAILABLE)

    def match(self, settings: Settings, heard: str, pool: tuple[Symbol, ...]) -> list[Symbol]:
        """The symbols that a speech recogniser's text may mean."""
        wanted = "".join(heard.casefold().split())
        return [
            symbol
            for symbol in pool
            for form in {symbol.casefold(), self.cue(settings, symbol)["spoken"].casefold()}
            if "".join(form.split()) == wanted
        ]

    def glossary(self, settings: Settings, pool: tuple[Symbol, ...]) -> list[tuple[Symbol, Cue]]:
        """What a page can't know about the pool's symbols by itself."""
        return []
