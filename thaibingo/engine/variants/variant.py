"""The hooks of a variant."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import get_args

from thaibingo.engine.decks import Deck
from thaibingo.engine.state import Board, GameState
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.reading import Edition
from thaibingo.shared.types import (
    Action,
    CallingName,
    Cell,
    Cells,
    Line,
    Phase,
    Settings,
    Symbol,
    Task,
)

NumberedLines = Sequence[tuple[int, Line]]


class Variant(ABC):
    usual_calling: CallingName
    callings: tuple[CallingName, ...] = get_args(CallingName)
    # SELECTING hides a call until it is revealed. CALLING makes it public at once.
    phase_after_call: Phase
    # The moves that only some variants have.
    extra_actions: frozenset[Action] = frozenset()
    has_easier_boards = False

    def deck(self, settings: Settings) -> Deck:
        """What is called under these settings."""
        return Deck(())

    def check(self, settings: Settings) -> Refusal | None:
        """Why a game can't be played with these settings."""
        return self.deck(settings).check()

    def pool(self, settings: Settings, random: Random) -> tuple[Symbol, ...]:
        """The symbols of one game, in the deck's order."""
        return self.deck(settings).symbols

    def next_pool(
        self, settings: Settings, played: Mapping[Symbol, int], random: Random
    ) -> tuple[Symbol, ...]:
        """The pool for a room in which each symbol has had so much play already."""
        return self.pool(settings, random)

    def paper_pool(
        self, settings: Settings, edition: Edition, random: Random
    ) -> tuple[Symbol, ...]:
        """The pool of a set of paper boards, which outlasts any one game's focus."""
        return self.pool(settings, random)

    def copies(self, settings: Settings, pool: tuple[Symbol, ...]) -> int:
        """How many times each symbol is called."""
        return 1

    def task(self, settings: Settings) -> Task:
        """What is called, and what the cells show."""
        return "listen"

    def draw(self, settings: Settings, symbols: list[Symbol], random: Random) -> Symbol:
        """The next call, out of those that are left."""
        return random.choice(symbols)

    def verse(self, state: GameState, symbol: Symbol) -> tuple[str, ...]:
        """The lines, if any, that lead up to a call that is made in the open."""
        return ()

    @abstractmethod
    def deal(self, settings: Settings, pool: tuple[Symbol, ...], random: Random) -> Cells: ...

    def deals(
        self, settings: Settings, pool: tuple[Symbol, ...], among: int, random: Random
    ) -> Iterator[Cells]:
        """Board after board, for a game of `among` players."""
        while True:
            yield self.deal(settings, pool, random)

    def deal_easier(
        self, settings: Settings, pool: tuple[Symbol, ...], shared: Random, random: Random
    ) -> Cells:
        """`shared` is seeded alike for all the easier boards of one game."""
        return self.deal(settings, pool, random)

    def is_easier(self, settings: Settings, cells: Cells) -> bool:
        return False

    @abstractmethod
    def lines(self, settings: Settings, cells: Cells) -> tuple[Line, ...]:
        """For each way to win, the cells that must be marked."""

    def lines_through(self, settings: Settings, cells: Cells, cell: Cell) -> NumberedLines:
        """Those of `lines` that hold this cell, each with its index."""
        return [(at, line) for at, line in enumerate(self.lines(settings, cells)) if cell in line]

    def find(self, board: Board, symbol: Symbol) -> Cell | None:
        """A variant may know where to look."""
        return board.find(symbol)

    def lobby_hand(self, settings: Settings, count: int, random: Random) -> tuple[Cells, ...]:
        """The boards that a player holds before the start."""
        return ()

    def read_board(self, rows: Sequence[Sequence[object]]) -> Cells | Refusal:
        """Check a board that a player brought."""
        return Refusal(ErrorCode.NOT_AVAILABLE)
