"""What somebody wants to happen. The resolver decides whether it does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from thaibingo.shared.constants import MAX_PLAYERS
from thaibingo.shared.types import Cell, PersonalityName, PlayerId, Reaction, Symbol


@dataclass(frozen=True, slots=True)
class Intent:
    pass


@dataclass(frozen=True, slots=True)
class Open(Intent):
    """Seat the host in a new room, and on a shared screen those beside them."""

    # Fields of Settings. The rest take their defaults.
    settings: Mapping[str, Any]
    token_hash: str
    names: tuple[str, ...]
    browser_hash: str = ""


@dataclass(frozen=True, slots=True)
class Join(Intent):
    name: str
    token_hash: str
    capacity: int = MAX_PLAYERS
    browser_hash: str = ""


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
    browser_hash: str = ""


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
class ListPupils(SeatIntent):
    names: Sequence[str]
    # An animal and a colour for each name, by which a child who can't read finds it.
    looks: Sequence[tuple[int, int]] = ()
    # For each name, the checksums of the other names that its pupil may type.
    aliases: Sequence[Sequence[int]] = ()


@dataclass(frozen=True, slots=True)
class ChooseEasier(SeatIntent):
    """All who get the easier board, whether or not they have a seat yet."""

    names: Sequence[str]


@dataclass(frozen=True, slots=True)
class BringVerses(SeatIntent):
    """The host's own, each with its number, in place of those that they brought before."""

    verses: Sequence[tuple[Symbol, Sequence[str]]]


@dataclass(frozen=True, slots=True)
class ChangeSettings(SeatIntent):
    settings: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Rekey(SeatIntent):
    """Replace the big screen's key."""


@dataclass(frozen=True, slots=True)
class AddBot(SeatIntent):
    name: str = "Bot"
    personality: PersonalityName = "steady"
    capacity: int = MAX_PLAYERS


@dataclass(frozen=True, slots=True)
class Chat(SeatIntent):
    text: str


@dataclass(frozen=True, slots=True)
class React(SeatIntent):
    reaction: Reaction


@dataclass(frozen=True, slots=True)
class HoldCards(SeatIntent):
    count: int


@dataclass(frozen=True, slots=True)
class SwapCard(SeatIntent):
    board: int = 0
    # A card of the player's own, not yet checked. None deals one.
    cells: Sequence[Sequence[object]] | None = None
    # Says so even of the card that is there already, which would otherwise only be wiped.
    own: bool = False


@dataclass(frozen=True, slots=True)
class ChooseLook(SeatIntent):
    """None leaves that part as it is."""

    animal: int | None = None
    colour: int | None = None
    # Another player on the actor's screen.
    companion_id: PlayerId | None = None


@dataclass(frozen=True, slots=True)
class AddPaper(SeatIntent):
    count: int
    # The set's, as typed. Without one the room's set goes on, or a new one begins.
    code: str = ""
    # How many easier boards, besides.
    easier: int = 0


@dataclass(frozen=True, slots=True)
class ClearPaper(SeatIntent):
    pass


@dataclass(frozen=True, slots=True)
class CheckPaper(SeatIntent):
    number: int
    name: str = ""


@dataclass(frozen=True, slots=True)
class TakeBackPaper(SeatIntent):
    number: int


@dataclass(frozen=True, slots=True)
class BreakTie(SeatIntent):
    pass


@dataclass(frozen=True, slots=True)
class ClearRounds(SeatIntent):
    pass


@dataclass(frozen=True, slots=True)
class Pause(SeatIntent):
    paused: bool


@dataclass(frozen=True, slots=True)
class HoldClock(SeatIntent):
    """Keep the timer waiting, while a call is being spoken or can't be heard."""

    seconds: float
    for_tap: bool = False


@dataclass(frozen=True, slots=True)
class ClearAbsent(SeatIntent):
    pass


@dataclass(frozen=True, slots=True)
class Readmit(SeatIntent):
    removed_id: PlayerId


@dataclass(frozen=True, slots=True)
class ShowOnScreen(Intent):
    """From a big screen or a presenter. A screen has no seat, so it gives its key."""

    key: str
    showing: bool


@dataclass(frozen=True, slots=True)
class PlayerIntent(SeatIntent):
    """Aimed at a seat in the room."""

    player_id: PlayerId


@dataclass(frozen=True, slots=True)
class Remove(PlayerIntent):
    pass


@dataclass(frozen=True, slots=True)
class HandOver(PlayerIntent):
    pass


@dataclass(frozen=True, slots=True)
class HandBack(PlayerIntent):
    """This player is the one who had that seat, on another device."""

    seat_id: PlayerId


@dataclass(frozen=True, slots=True)
class Mute(PlayerIntent):
    muted: bool


@dataclass(frozen=True, slots=True)
class GiveClue(PlayerIntent):
    given: bool


@dataclass(frozen=True, slots=True)
class Start(SeatIntent):
    pass


@dataclass(frozen=True, slots=True)
class End(SeatIntent):
    pass


@dataclass(frozen=True, slots=True)
class Rematch(SeatIntent):
    # If nobody won the round, it is played again for the same prize.
    again: bool = False


@dataclass(frozen=True, slots=True)
class AskForAnother(SeatIntent):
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
    helped: bool = False


@dataclass(frozen=True, slots=True)
class Pass(TurnIntent):
    board: int = 0
    helped: bool = False


@dataclass(frozen=True, slots=True)
class ShowClue(TurnIntent):
    """Put the clue on the big screen. If it `helps`, the answers that follow count as helped."""

    helps: bool = False


@dataclass(frozen=True, slots=True)
class Reveal(TurnIntent):
    pass


@dataclass(frozen=True, slots=True)
class Undo(TurnIntent):
    pass


@dataclass(frozen=True, slots=True)
class SkipCaller(TurnIntent):
    # Named, so that a double tap doesn't skip the next caller too.
    caller_id: PlayerId | None


@dataclass(frozen=True, slots=True)
class Replay(TurnIntent):
    """Have the big screen say the call again."""


@dataclass(frozen=True, slots=True)
class Mark(SeatIntent):
    """Valid in any turn of the game that its sender saw."""

    turn: int
    cell: Cell
    marked: bool = True
    board: int = 0
