"""What the server sends, spelled as on the wire. The page's types are generated from these."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from thaibingo.shared.types import (
    Action,
    CallingName,
    Cell,
    Cells,
    Line,
    Mode,
    Phase,
    PlayerId,
    Sound,
    Symbol,
    VariantName,
)

Result: TypeAlias = Literal["right", "wrong", "missed", "unanswered"]
GoneReason: TypeAlias = Literal["replaced", "closed", "expired", "damaged"]
# (pointer, value) sets, or appends where the pointer ends in "/-"; (pointer,) deletes.
Op: TypeAlias = tuple[str, object] | tuple[str]


class SettingsView(TypedDict):
    variant: VariantName
    mode: Mode
    obsolete: bool
    hints: bool
    calling: CallingName
    hostPlays: bool
    sound: Sound
    sameScreen: bool


class PlayerView(TypedDict):
    name: str
    connected: bool
    bot: bool
    number: int


class WinnerView(TypedDict):
    playerId: PlayerId
    place: int
    name: str
    line: list[Symbol]


class ChatView(TypedDict):
    playerId: PlayerId
    text: str


class Cue(TypedDict):
    """How to say a symbol, and a clue for a device that can't."""

    spoken: str
    roman: NotRequired[str]
    meaning: NotRequired[str]
    picture: NotRequired[str]
    length: NotRequired[str]


class BoardView(TypedDict):
    playerId: PlayerId
    cells: Cells
    marked: list[Cell]
    selected: NotRequired[Cell]
    passed: NotRequired[bool]
    result: NotRequired[Result]
    mistake: NotRequired[Cell]
    hints: NotRequired[list[Cell]]
    lines: NotRequired[list[Line]]


class PrivateView(TypedDict):
    id: PlayerId
    actions: list[Action]
    boards: list[BoardView]
    pending: NotRequired[Symbol]
    cue: NotRequired[Cue]
    needsClue: NotRequired[bool]
    answered: NotRequired[tuple[int, int]]
    clueSeats: NotRequired[list[PlayerId]]


class TableView(TypedDict):
    """The public part, less the roster, which is large and changes on its own."""

    code: str
    phase: Phase
    turn: int
    hostId: PlayerId
    callerId: PlayerId | None
    locked: bool
    voice: str
    settings: SettingsView
    pool: list[Symbol]
    called: list[Symbol]
    winners: list[WinnerView]
    chat: list[ChatView]


class View(TableView):
    players: dict[PlayerId, PlayerView]
    you: PrivateView
    seq: int


class Patch(TypedDict):
    seq: int
    ops: list[Op]


class Gone(TypedDict):
    reason: GoneReason


class Done(TypedDict):
    pass


class TurnAck(TypedDict):
    turn: int


class ViewAck(TypedDict):
    view: View


class SeatAck(ViewAck):
    code: str
    playerId: PlayerId
    token: str


class PeekAck(TypedDict):
    name: str
    connected: bool
    isHost: bool


class MatchAck(TypedDict):
    symbols: list[Symbol]


class Invite(TypedDict):
    url: str
    reachable: bool
    qr: list[str]


HTTP_RESPONSES = (Invite,)
