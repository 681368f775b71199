"""A player's seat, and their boards."""

from dataclasses import dataclass, field
from functools import cache

from thaibingo.shared.constants import ANIMALS, COLOURS
from thaibingo.shared.types import (
    Cell,
    Cells,
    PersonalityName,
    PlayerId,
    Reaction,
    Symbol,
)


@cache
def shared_cell(row: int, col: int) -> Cell:
    """A room of 500 holds 90,000 marks."""
    return row, col


@dataclass(frozen=True, slots=True)
class Answer:
    # None is "not on my board".
    cell: Cell | None
    # Something on the player's screen gave the call away.
    helped: bool = False


@dataclass(frozen=True, slots=True)
class Receipt:
    """What an accepted request was told."""

    turn: int
    player_id: PlayerId | None = None
    # The first and last of the paper boards that it added, or a check's verdict.
    facts: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Bot:
    personality: PersonalityName
    # Chosen at random, and never shown.
    is_secret: bool = False


@dataclass(frozen=True, slots=True)
class Removal:
    name: str
    token_hash: str
    browser_hash: str


@dataclass(slots=True)
class Board:
    cells: Cells
    marked: list[Cell] = field(default_factory=list)
    # Indexes of the lines that have been full. Unmarking doesn't take one away.
    won: list[int] = field(default_factory=list)
    # Lasts until the next call, so that the result can be shown after the reveal.
    answer: Answer | None = None
    # False until a call is made while this board is in play.
    was_asked: bool = False
    # Brought by its player, and not dealt.
    is_own: bool = False
    # When the latest call was revealed, each cell with its symbol was already marked.
    had_none_left: bool = False
    # How many of this game's calls were public before it was dealt.
    missed_calls: int = 0

    def symbol_at(self, cell: Cell) -> Symbol | None:
        row, col = cell
        if 0 <= row < len(self.cells) and 0 <= col < len(self.cells[row]):
            return self.cells[row][col]
        return None

    def find(self, symbol: Symbol) -> Cell | None:
        for row, symbols in enumerate(self.cells):
            if symbol in symbols:
                return shared_cell(row, symbols.index(symbol))
        return None

    def unmarked_copies(self, symbol: Symbol) -> list[Cell]:
        return [
            (row, col)
            for row, symbols in enumerate(self.cells)
            if symbol in symbols
            for col, other in enumerate(symbols)
            if other == symbol and (row, col) not in self.marked
        ]


@dataclass(slots=True)
class Seat:
    id: PlayerId
    name: str
    number: int
    # The seat whose connection plays this one: itself, except on a shared screen.
    holder_id: PlayerId
    companions: list[PlayerId] = field(default_factory=list)
    boards: list[Board] = field(default_factory=list)
    absent_since: float | None = None
    bot: Bot | None = None
    muted: bool = False
    chatted_at: float | None = None
    reacted_at: float | None = None
    reaction: Reaction | None = None
    reactions: int = 0
    # First places in this room's earlier games.
    wins: int = 0
    receipts: dict[str, Receipt] = field(default_factory=dict)
    browser_hash: str = ""
    # How many of this game's calls were public before the player came.
    missed_calls: int = 0
    # An animal and a colour, once the player has chosen.
    chosen_look: tuple[int, int] | None = None
    # Has asked for another game after this one.
    wants_another: bool = False

    @property
    def look(self) -> tuple[int, int]:
        """Those who have not chosen differ from their neighbours in both."""
        laps, animal = divmod(self.number - 1, ANIMALS)
        return self.chosen_look or (animal, (animal + laps) % COLOURS)

    @property
    def present(self) -> bool:
        return self.absent_since is None

    @property
    def is_present_human(self) -> bool:
        return self.absent_since is None and self.bot is None
