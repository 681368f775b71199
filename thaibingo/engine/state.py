"""A room's whole state. Everything reads it; only GameEngine writes it.

These classes are stored by field name. A new field needs a default, and a renamed or removed
one needs a storage migration.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from thaibingo.shared.types import Cell, Cells, Phase, PlayerId, Settings, Symbol


class TimerKind(StrEnum):
    CALLER_ABSENT = "caller_absent"
    HOST_ABSENT = "host_absent"


@dataclass(frozen=True, slots=True)
class Timer:
    id: int
    due: float


@dataclass(frozen=True, slots=True)
class Answer:
    # None is "not on my board".
    cell: Cell | None


@dataclass(frozen=True, slots=True)
class Call:
    symbol: Symbol
    # None after a random draw.
    picked_by: PlayerId | None


@dataclass(frozen=True, slots=True)
class Win:
    player_id: PlayerId
    # Kept here because a winner may leave.
    name: str
    place: int
    turn: int
    line: tuple[Symbol, ...]


@dataclass(frozen=True, slots=True)
class Receipt:
    """What an accepted request was told."""

    turn: int


@dataclass(slots=True)
class Board:
    cells: Cells
    marked: list[Cell] = field(default_factory=list)
    # Lasts until the next call, so that the result can be shown after the reveal.
    answer: Answer | None = None
    # False until a call is made while this board is in play.
    was_asked: bool = False

    def symbol_at(self, cell: Cell) -> Symbol | None:
        row, col = cell
        if 0 <= row < len(self.cells) and 0 <= col < len(self.cells[row]):
            return self.cells[row][col]
        return None

    def find(self, symbol: Symbol) -> Cell | None:
        for row, symbols in enumerate(self.cells):
            if symbol in symbols:
                return row, symbols.index(symbol)
        return None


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
    receipts: dict[str, Receipt] = field(default_factory=dict)

    @property
    def present(self) -> bool:
        return self.absent_since is None


@dataclass(slots=True)
class GameState:
    code: str
    settings: Settings = field(default_factory=Settings)
    phase: Phase = Phase.LOBBY
    closed: bool = False
    locked: bool = False
    # The voice pack that the host chose. Only pages and the voice routes read meaning into it.
    voice: str = ""

    # In joining order.
    seats: dict[PlayerId, Seat] = field(default_factory=dict)
    seats_given: int = 0
    seat_by_token_hash: dict[str, PlayerId] = field(default_factory=dict)
    clue_seats: set[PlayerId] = field(default_factory=set)
    # The host has the controls. That is the owner, unless they are on loan.
    owner_id: PlayerId = ""
    host_id: PlayerId = ""
    caller_id: PlayerId | None = None

    turn: int = 0
    first_turn: int = 0
    started_at: float = 0
    pool: tuple[Symbol, ...] = ()
    called: list[Symbol] = field(default_factory=list)
    pending: Call | None = None
    # Kept as sets so that counting answers costs the same in any room.
    answered: set[PlayerId] = field(default_factory=set)
    awaited: set[PlayerId] = field(default_factory=set)
    wins: dict[PlayerId, Win] = field(default_factory=dict)

    timers: dict[TimerKind, Timer] = field(default_factory=dict)
    timers_set: int = 0

    @property
    def in_play(self) -> bool:
        return self.phase not in (Phase.LOBBY, Phase.OVER)

    def held_by(self, player_id: PlayerId) -> list[Seat]:
        seat = self.seats[player_id]
        return [seat, *(self.seats[companion] for companion in seat.companions)]

    def is_calling(self, player_id: PlayerId) -> bool:
        return self.caller_id is not None and self.seats[self.caller_id].holder_id == player_id

    def seats_after(self, player_id: PlayerId) -> Iterator[Seat]:
        """Everyone else, going round the table from this player."""
        seats = list(self.seats.values())
        index = list(self.seats).index(player_id)
        yield from seats[index + 1 :]
        yield from seats[:index]

    def next_present(self, player_id: PlayerId) -> PlayerId | None:
        return next((seat.id for seat in self.seats_after(player_id) if seat.present), None)
