"""What the server sends, spelled as on the wire. The page's types are generated from these."""

from typing import TYPE_CHECKING, Any, Literal, NotRequired, TypeAlias, TypedDict

from thaibingo.shared.errors import ErrorView
from thaibingo.shared.reading import Part, PieceKind, Source, Step, SyllableView
from thaibingo.shared.settings import view_hints
from thaibingo.shared.types import (
    Action,
    Cell,
    Cells,
    DeckLanguage,
    DeckName,
    Line,
    Mode,
    PersonalityName,
    Phase,
    PlayerId,
    Reaction,
    Symbol,
    TopicName,
    VariantName,
    WaitReason,
)

Result: TypeAlias = Literal["right", "wrong", "missed", "unanswered"]
GoneReason: TypeAlias = Literal[
    "replaced", "closed", "expired", "damaged", "removed", "revoked", "locked"
]
# (pointer, value) sets, or appends where the pointer ends in "/-"; (pointer,) deletes.
Op: TypeAlias = tuple[str, object] | tuple[str]


# Its fields come from `Settings`, which a type checker can't follow.
if TYPE_CHECKING:
    SettingsView: TypeAlias = dict[str, Any]
else:
    SettingsView = TypedDict("SettingsView", view_hints())


class PlayerView(TypedDict):
    name: str
    connected: bool
    bot: bool
    number: int
    # The page gives these numbers their pictures and colours.
    animal: int
    colour: int
    personality: NotRequired[PersonalityName]
    muted: NotRequired[bool]
    waiting: NotRequired[bool]
    wins: NotRequired[int]
    # Has asked for another game.
    wantsAnother: NotRequired[bool]
    # The number rises with each reaction, so that a repeat shows again.
    reaction: NotRequired[tuple[Reaction, int]]


class FriendsView(TypedDict):
    # Who has answered the pending call.
    answered: list[PlayerId]
    # Who answered the latest call rightly, from its reveal until the next.
    right: list[PlayerId]


class WinnerView(TypedDict):
    playerId: PlayerId
    place: int
    name: str
    line: list[Symbol]
    calls: int
    # A paper board's number. Its player has no seat.
    paper: NotRequired[int]


class RoundWinnerView(TypedDict):
    name: str
    place: int
    paper: NotRequired[int]


class RoundView(TypedDict):
    prize: str
    # The first few.
    winners: list[RoundWinnerView]
    # How many share the first place, if they are more than those.
    firsts: NotRequired[int]


class WholeRound(TypedDict):
    number: int
    prize: str
    winners: list[RoundWinnerView]


class PaperWinsView(TypedDict):
    """The evening's first places of one name on paper, with the board that it last won on."""

    name: str
    paper: int
    wins: int


class ClaimView(TypedDict):
    number: int
    name: str


class TieView(TypedDict):
    """Who was drawn from those who shared the first place."""

    playerId: PlayerId
    among: list[PlayerId]


class PaperView(TypedDict):
    set: str
    count: int
    # How many easier boards it has besides.
    easier: NotRequired[int]


class CheckView(TypedDict):
    """The paper board that the host checked last, until the next call."""

    # It rises with each check, so that a repeat shows again.
    id: int
    number: int
    name: str
    cells: Cells
    called: tuple[Cell, ...]
    # The line that lacks least.
    line: Line
    won: bool


class EveningView(TypedDict):
    # Counts from 1. A finished round is the current one until the rematch.
    round: int
    # The latest few. `rounds:list` has them all.
    rounds: list[RoundView]
    paperWins: list[PaperWinsView]
    tie: TieView | None
    paper: PaperView | None
    check: CheckView | None
    # Made while the latest call was hidden. They are checked at its reveal.
    claims: list[ClaimView]
    # A big screen shows checks and lots, so phones keep the outcome back until it has.
    onScreen: bool


class WaitView(TypedDict):
    reason: WaitReason
    playerIds: list[PlayerId]


class VerseView(TypedDict):
    """What leads up to the hidden number. The last word rhymes with it."""

    lines: list[str]
    # Who sings it and brings out the ball. With nobody, a timer does.
    singerId: PlayerId | None


class ChatView(TypedDict):
    playerId: PlayerId
    text: str
    id: int
    name: str


class Cue(TypedDict):
    """How to say a symbol, and a clue for a device that can't."""

    spoken: str
    roman: NotRequired[str]
    meaning: NotRequired[str]
    picture: NotRequired[str]
    length: NotRequired[str]
    # For the synthesiser, where the reading is sure: "kʰɔːM kʰwaːjM".
    phonemes: NotRequired[str]
    # Names a drawing that ships with the page.
    image: NotRequired[str]
    # `meaning` in other languages than English.
    meanings: NotRequired[dict[str, str]]
    # In a glossary: the symbol, cut where a line may break.
    pieces: NotRequired[list[str]]
    # In a pending call: the word to be read, and that the sound alone fits several symbols.
    written: NotRequired[Symbol]
    needsMeaning: NotRequired[bool]


class Reading(TypedDict):
    """Why a word is said as it is."""

    syllables: list[SyllableView]
    # How schools spell it aloud, if it has one syllable.
    steps: list[Step]
    # Whether the rules of spelling give this, the dictionary does, or both agree.
    source: Source


class BoardView(TypedDict):
    playerId: PlayerId
    cells: Cells
    marked: list[Cell]
    selected: NotRequired[Cell]
    passed: NotRequired[bool]
    result: NotRequired[Result]
    mistake: NotRequired[Cell]
    # The latest answer was given with help.
    helped: NotRequired[bool]
    # The cells that may be marked now: as `hints` where they are lit, and else as `markable`.
    hints: NotRequired[list[Cell]]
    markable: NotRequired[list[Cell]]
    lines: NotRequired[list[Line]]
    waiting: NotRequired[list[Cell]]
    # Lines that were wholly called before this player came, and so can't win.
    void: NotRequired[list[Line]]
    # A card that the player brought, which stays theirs from game to game.
    own: NotRequired[bool]
    # Its words have their pictures, and its answers count as helped.
    easier: NotRequired[bool]


class ShowView(TypedDict):
    """For a big screen, and an owner with no board, who may present. Empty during a call."""

    # For the latest call, commonest first: a choice, whether it was right, and how many made it.
    choices: NotRequired[list[tuple[Symbol | None, bool, int]]]
    # The boards of the last few `winners`, in their order.
    boards: NotRequired[list[Cells]]
    # Once the game is over: 1 to 3 for each player, and the symbols most often got wrong.
    stars: NotRequired[dict[PlayerId, int]]
    practise: NotRequired[list[Symbol]]


class PrivateView(TypedDict):
    # None for a watcher or a big screen.
    id: PlayerId | None
    actions: list[Action]
    boards: list[BoardView]
    pending: NotRequired[Symbol]
    cue: NotRequired[Cue]
    needsClue: NotRequired[bool]
    answered: NotRequired[tuple[int, int]]
    clueSeats: NotRequired[list[PlayerId]]
    # The names that get the easier board, for whoever chose them.
    easier: NotRequired[list[str]]
    speaks: NotRequired[bool]
    screen: NotRequired[bool]
    screenKey: NotRequired[str]
    # For a host who has borrowed the controls: the room's owner.
    standsInFor: NotRequired[PlayerId]
    # For the host: who is kept out, with their names, and how many watch without the key.
    keptOut: NotRequired[list[tuple[PlayerId, str]]]
    watchers: NotRequired[int]
    # Whether `room:report` holds other people's answers for this viewer.
    hasClassReport: NotRequired[bool]
    # A late guest, who may still take more cards.
    mayAddCards: NotRequired[bool]
    answeredBy: NotRequired[list[PlayerId]]
    # What the class chose for the latest call, commonest first. None is "not on my board".
    tally: NotRequired[list[tuple[Symbol | None, int]]]
    show: NotRequired[ShowView]


class TableView(EveningView):
    """The public part, less the roster, which is large and changes on its own."""

    code: str
    phase: Phase
    turn: int
    hostId: PlayerId
    callerId: PlayerId | None
    locked: bool
    # The latest few who were removed, and did not just leave.
    removed: list[PlayerId]
    voice: str
    settings: SettingsView
    deck: DeckName
    language: DeckLanguage
    pool: list[Symbol]
    # How many times each symbol of the pool is called.
    copies: int
    called: list[Symbol]
    # The latest call, where that is a repeat and so not the last of `called`.
    repeated: Symbol | None
    repeatable: list[Symbol]
    glossary: list[tuple[Symbol, Cue]]
    # Of the latest call, once it is revealed.
    reading: Reading | None
    verse: VerseView | None
    paused: bool
    waitingFor: WaitView | None
    # The big screen shows the pending call's clue.
    clueShown: bool
    replays: int
    games: int
    winners: list[WinnerView]
    chat: list[ChatView]


class View(TableView):
    players: dict[PlayerId, PlayerView]
    # Only where a few take turns to call, and the host plays too.
    friends: FriendsView | None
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


class BotAck(TurnAck):
    playerId: PlayerId


class ViewAck(TypedDict):
    view: View


class SeatAck(ViewAck):
    code: str
    playerId: PlayerId
    token: str


class HostLook(TypedDict):
    animal: int
    colour: int


class CheckAck(TypedDict):
    code: str
    # What the room is for. The host is only an animal, and a lesson only its kind.
    variant: VariantName
    deck: DeckName
    host: HostLook
    title: NotRequired[str]
    mode: NotRequired[Mode]
    topic: NotRequired[TopicName]
    # Those of the class's names that have no seat yet, until the first game starts.
    pupils: NotRequired[list[str]]
    # The animal and colour of each, if the teacher gave them.
    looks: NotRequired[list[tuple[int, int]]]


class BoardsAck(TypedDict):
    boards: list[BoardView]


class PeekAck(TypedDict):
    name: str
    connected: bool
    isHost: bool
    sameScreen: NotRequired[bool]


class MatchAck(TypedDict):
    symbols: list[Symbol]


class ListedWord(TypedDict):
    word: str
    meaning: NotRequired[str]
    spoken: NotRequired[str]
    roman: NotRequired[str]
    picture: NotRequired[str]


class WordsAck(TypedDict):
    words: list[ListedWord]


class ExportAck(TypedDict):
    snapshot: str


class PaperBoard(TypedDict):
    number: int
    cells: Cells


class PaperAddAck(TurnAck):
    set: str
    boards: list[PaperBoard]


class PaperCheckAck(TurnAck):
    won: bool
    # A call is hidden, so the board will be checked at the reveal.
    held: NotRequired[bool]


class RoundsAck(TypedDict):
    rounds: list[WholeRound]


class SheetsAck(TypedDict):
    set: str
    boards: list[PaperBoard]
    pool: list[Symbol]
    glossary: list[tuple[Symbol, Cue]]
    copies: int


class NearAck(TypedDict):
    """The numbers of the paper boards that have a line, and of those that are one away."""

    complete: list[int]
    waiting: list[int]


class Score(TypedDict):
    right: int
    answered: int
    asked: int
    # How many of the right answers were given with help.
    helped: NotRequired[int]


class SymbolScore(Score):
    symbol: Symbol


class PlayerScore(Score):
    playerId: PlayerId
    name: str
    # Their other seats, if they came back to the game. Only its teacher is told.
    laterIds: NotRequired[list[PlayerId]]
    # One for each of the report's symbols.
    scores: list[Score]
    # What was called, and what they tapped instead.
    mistakes: NotRequired[list[tuple[Symbol, Symbol]]]


class Confusion(TypedDict):
    symbol: Symbol
    chosen: Symbol
    count: int


class Report(TypedDict):
    symbols: list[SymbolScore]
    players: list[PlayerScore]
    confusions: list[Confusion]
    missed: list[Symbol]
    # The view's own is empty between games.
    glossary: NotRequired[list[tuple[Symbol, Cue]]]


class Invite(TypedDict):
    url: str
    reachable: bool
    qr: list[str]


class About(TypedDict):
    feedbackUrl: str | None
    # Set only in an exported site, which has no server of its own.
    onlineUrl: NotRequired[str | None]


class DeckPreview(TypedDict):
    deck: DeckName
    language: DeckLanguage
    # How many symbols a game can choose from: with `hasMore`, at least so many.
    count: int
    hasMore: bool
    symbols: list[tuple[Symbol, Cue]]
    # Groups that one call would fit.
    alike: list[list[Symbol]]
    # Why these settings make no game yet.
    problem: ErrorView | None


class ReadWord(TypedDict):
    word: str
    cue: Cue
    reading: Reading | None
    # Of a compound whose cue has no meaning.
    parts: NotRequired[list[Part]]


class TextPiece(TypedDict):
    """A Thai word, a number, or whatever stands between them."""

    text: str
    kind: PieceKind
    # Words and numbers have these two. A meaning's senses are parted by "; ".
    cue: NotRequired[Cue]
    reading: NotRequired[Reading | None]
    # Of a compound whose cue has no meaning.
    parts: NotRequired[list[Part]]
    # A number's, in Arabic digits: "25", "฿1,250.50", "10:30".
    value: NotRequired[str]
    # An abbreviation's full form.
    full: NotRequired[str]


class ReadText(TypedDict):
    # Joined, a line's pieces are all of that line, as it is mended.
    lines: list[list[TextPiece]]


HTTP_RESPONSES = (Invite, About, DeckPreview, ReadWord, ReadText)
