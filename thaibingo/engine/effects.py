"""Facts that change a state. They hold outcomes, never decisions, so they replay the same forever.

Effects are stored by class and field name: see the note in `state`.
"""

from dataclasses import dataclass

from thaibingo.engine.state import (
    Answer,
    Bot,
    Call,
    Claim,
    Message,
    OwnVerse,
    PaperCheck,
    PaperSet,
    Receipt,
    Record,
    Round,
    TieDraw,
    Timer,
    TimerKind,
    Verse,
    Wait,
    Win,
)
from thaibingo.shared.types import Cell, Cells, Phase, PlayerId, Reaction, Settings, Symbol


@dataclass(frozen=True)
class Effect:
    pass


@dataclass(frozen=True)
class PhaseChanged(Effect):
    phase: Phase


@dataclass(frozen=True)
class SettingsChanged(Effect):
    settings: Settings


@dataclass(frozen=True)
class LockChanged(Effect):
    locked: bool


@dataclass(frozen=True)
class VoiceChanged(Effect):
    pack: str


@dataclass(frozen=True)
class PupilsListed(Effect):
    names: tuple[str, ...]
    looks: tuple[tuple[int, int], ...] = ()
    aliases: tuple[tuple[int, str], ...] = ()


@dataclass(frozen=True)
class EasierChosen(Effect):
    names: tuple[str, ...]
    chooser_id: PlayerId


@dataclass(frozen=True)
class KeyChanged(Effect):
    key: str


@dataclass(frozen=True)
class RoomClosed(Effect):
    pass


@dataclass(frozen=True)
class HostChanged(Effect):
    host_id: PlayerId
    on_loan: bool = False


@dataclass(frozen=True)
class CallerChanged(Effect):
    caller_id: PlayerId | None


@dataclass(frozen=True)
class ClueChanged(Effect):
    player_id: PlayerId
    given: bool


@dataclass(frozen=True)
class Readmitted(Effect):
    player_id: PlayerId


@dataclass(frozen=True)
class RosterEffect(Effect):
    player_id: PlayerId


@dataclass(frozen=True)
class Seated(RosterEffect):
    name: str
    holder_id: PlayerId
    token_hash: str | None
    bot: Bot | None = None


@dataclass(frozen=True)
class Dropped(RosterEffect):
    at: float


@dataclass(frozen=True)
class Returned(RosterEffect):
    pass


@dataclass(frozen=True)
class Left(RosterEffect):
    removed: bool = False
    # Cleared away while absent, which keeps nobody out.
    cleared: bool = False


@dataclass(frozen=True)
class SeatHandedBack(Effect):
    """The player takes the name and the game of `seat_id`, which is then cleared away."""

    player_id: PlayerId
    seat_id: PlayerId


@dataclass(frozen=True)
class MuteChanged(RosterEffect):
    muted: bool


@dataclass(frozen=True)
class Reacted(RosterEffect):
    reaction: Reaction
    at: float


@dataclass(frozen=True)
class AnotherWanted(RosterEffect):
    pass


@dataclass(frozen=True)
class Scored(RosterEffect):
    pass


@dataclass(frozen=True)
class LookChanged(RosterEffect):
    animal: int
    colour: int


@dataclass(frozen=True)
class RoundsCleared(Effect):
    pass


@dataclass(frozen=True)
class GameStarted(Effect):
    turn: int
    pool: tuple[Symbol, ...]
    copies: int = 1
    alike: tuple[tuple[Symbol, ...], ...] = ()


@dataclass(frozen=True)
class GameCleared(Effect):
    pass


@dataclass(frozen=True)
class CallMade(Effect):
    turn: int
    call: Call


@dataclass(frozen=True)
class VerseBegun(Effect):
    turn: int
    call: Call
    verse: Verse


@dataclass(frozen=True)
class VerseAbandoned(Effect):
    pass


@dataclass(frozen=True)
class CallDrawn(Effect):
    """A call that asks for no answer, made at once or at the end of its verse."""

    turn: int
    symbol: Symbol
    caller_id: PlayerId | None


@dataclass(frozen=True)
class CallRevealed(Effect):
    symbol: Symbol
    may_repeat: bool = False


@dataclass(frozen=True)
class CallTakenBack(Effect):
    turn: int


@dataclass(frozen=True)
class CallAbandoned(Effect):
    pass


@dataclass(frozen=True)
class BoardEffect(Effect):
    player_id: PlayerId


@dataclass(frozen=True)
class Dealt(BoardEffect):
    """The seat's whole hand. A board that it already held keeps its marks."""

    boards: tuple[Cells, ...]


@dataclass(frozen=True)
class CardSwapped(BoardEffect):
    board: int
    cells: Cells


@dataclass(frozen=True)
class CardBrought(BoardEffect):
    board: int


@dataclass(frozen=True)
class Answered(BoardEffect):
    board: int
    answer: Answer


@dataclass(frozen=True)
class NoneWasLeft(BoardEffect):
    """The board had the revealed symbol, and every copy of it was already marked."""

    board: int


@dataclass(frozen=True)
class Marked(BoardEffect):
    board: int
    cell: Cell
    marked: bool = True


@dataclass(frozen=True)
class LineChanged(BoardEffect):
    board: int
    line: int
    won: bool = True


@dataclass(frozen=True)
class TableEffect(Effect):
    """It changes what is public, and nobody's private view."""


@dataclass(frozen=True)
class Won(TableEffect):
    win: Win


@dataclass(frozen=True)
class WinTakenBack(TableEffect):
    player_id: PlayerId


@dataclass(frozen=True)
class TieBroken(TableEffect):
    draw: TieDraw


@dataclass(frozen=True)
class RoundKept(TableEffect):
    round: Round


@dataclass(frozen=True)
class PaperChanged(TableEffect):
    paper: PaperSet | None


@dataclass(frozen=True)
class PaperChecked(TableEffect):
    check: PaperCheck | None


@dataclass(frozen=True)
class ClaimHeld(TableEffect):
    claim: Claim


@dataclass(frozen=True)
class ClaimDropped(TableEffect):
    number: int


@dataclass(frozen=True)
class ScreenChanged(TableEffect):
    showing: bool


@dataclass(frozen=True)
class PauseChanged(TableEffect):
    paused: bool


@dataclass(frozen=True)
class ReplayAsked(TableEffect):
    pass


@dataclass(frozen=True)
class ClueShown(TableEffect):
    helps: bool


@dataclass(frozen=True)
class WaitChanged(TableEffect):
    wait: Wait | None


@dataclass(frozen=True)
class Said(TableEffect):
    message: Message
    at: float


@dataclass(frozen=True)
class Bookkeeping(Effect):
    """No view shows it."""


@dataclass(frozen=True)
class ClockRestarted(Bookkeeping):
    at: float


@dataclass(frozen=True)
class ClockHeld(Bookkeeping):
    until: float


@dataclass(frozen=True)
class TapAwaited(Bookkeeping):
    until: float


@dataclass(frozen=True)
class VersesBrought(Bookkeeping):
    verses: tuple[OwnVerse, ...]


@dataclass(frozen=True)
class BrowserSeen(Bookkeeping):
    player_id: PlayerId
    browser_hash: str


@dataclass(frozen=True)
class Recorded(Bookkeeping):
    record: Record


@dataclass(frozen=True)
class TimerSet(Bookkeeping):
    kind: TimerKind
    timer: Timer


@dataclass(frozen=True)
class TimerCleared(Bookkeeping):
    kind: TimerKind


@dataclass(frozen=True)
class RequestServed(Bookkeeping):
    player_id: PlayerId
    request_id: str
    receipt: Receipt
