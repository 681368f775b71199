"""What somebody wants to happen. The resolver decides whether it does."""

from dataclasses import dataclass

from thaibingo.shared.constants import MAX_PLAYERS
from thaibingo.shared.types import Cell, PlayerId, Settings, Symbol


@dataclass(frozen=True, slots=True)
class Intent:
    pass


@dataclass(frozen=True, slots=True)
class Open(Intent):
    """Seat the host in a new room, and on a shared screen those beside them."""

    settings: Settings
    token_hash: str
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Join(Intent):
    name: str
    token_hash: str
    capacity: int = MAX_PLAYERS


@dataclass(frozen=True, slots=True)
class TimerFired(Intent):
    timer_id: int


@dataclass(frozen=True, slots=True)
class Settle(Intent):
    """Bring the timers into line with the state. It follows every accepted intent."""


@dataclass(frozen=True, slots=True)
class SeatIntent(Intent):
    actor: PlayerId


@dataclass(frozen=True, slots=True)
class Drop(SeatIntent):
    pass


@dataclass(frozen=True, slots=True)
class Return(SeatIntent):
    pass


@dataclass(frozen=True, slots=True)
class Leave(SeatIntent):
    pass


@dataclass(frozen=True, slots=True)
class Close(SeatIntent):
    pass


@dataclass(frozen=True, slots=True)
class Lock(SeatIntent):
    locked: bool


@dataclass(frozen=True, slots=True)
class ChooseVoice(SeatIntent):
    pack: str


@dataclass(frozen=True, slots=True)
class GiveClue(SeatIntent):
    player_id: PlayerId
    given: bool


@dataclass(frozen=True, slots=True)
class Start(SeatIntent):
    pass


@dataclass(frozen=True, slots=True)
class End(SeatIntent):
    pass


@dataclass(frozen=True, slots=True)
class Rematch(SeatIntent):
    pass


@dataclass(frozen=True, slots=True)
class TurnIntent(SeatIntent):
    """Valid only in the turn that its sender saw."""

    turn: int


@dataclass(frozen=True, slots=True)
class MakeCall(TurnIntent):
    # None draws at random.
    symbol: Symbol | None = None


@dataclass(frozen=True, slots=True)
class Select(TurnIntent):
    cell: Cell
    board: int = 0


@dataclass(frozen=True, slots=True)
class Pass(TurnIntent):
    board: int = 0


@dataclass(frozen=True, slots=True)
class Reveal(TurnIntent):
    pass


@dataclass(frozen=True, slots=True)
class Mark(SeatIntent):
    """Valid in any turn of the game that its sender saw."""

    turn: int
    cell: Cell
    marked: bool = True
    board: int = 0
