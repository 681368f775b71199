"""GameState, which holds all the rest."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from thaibingo.engine.state.calls import Call, OwnVerse, Record, Timer, TimerKind, Verse, Wait
from thaibingo.engine.state.evening import Claim, PaperCheck, PaperSet, Round, TieDraw, Win
from thaibingo.engine.state.seats import Removal, Seat
from thaibingo.shared.types import (
    Phase,
    PlayerId,
    Settings,
    Symbol,
)


@dataclass(frozen=True, slots=True)
class Message:
    id: int
    player_id: PlayerId
    name: str
    text: str


@dataclass(slots=True)
class GameState:
    code: str
    settings: Settings = field(default_factory=Settings)
    phase: Phase = Phase.LOBBY
    closed: bool = False
    locked: bool = False
    # The voice pack that the host chose. Only pages and the voice routes read meaning into it.
    voice: str = ""

    screen_key: str = ""
    chat: list[Message] = field(default_factory=list)
    games: int = 0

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
    # When the wait for the next automatic step began.
    clock: float = 0
    paused: bool = False
    calls: int = 0
    replays: int = 0
    pool: tuple[Symbol, ...] = ()
    called: list[Symbol] = field(default_factory=list)
    latest: Symbol | None = None
    # Who made the latest open draw, and so may take it back.
    drawn_by: PlayerId | None = None
    # Called once and missed, in a room that is by ear only.
    repeatable: list[Symbol] = field(default_factory=list)
    pending: Call | None = None
    # Whether the big screen shows the pending call's clue, and whether that gives the answer.
    clue_shown: bool = False
    clue_helps: bool = False
    # Kept as sets so that counting answers costs the same in any room.
    answered: set[PlayerId] = field(default_factory=set)
    awaited: set[PlayerId] = field(default_factory=set)
    wins: dict[PlayerId, Win] = field(default_factory=dict)
    # These outlast the game, until the next one starts.
    records: list[Record] = field(default_factory=list)
    recorded_names: dict[PlayerId, str] = field(default_factory=dict)

    timers: dict[TimerKind, Timer] = field(default_factory=dict)
    timers_set: int = 0
    # The timer neither calls nor reveals before this time.
    held_until: float = 0
    # Until this time it is held because the room's voice needs a tap. 0 once that has passed.
    tap_awaited_until: float = 0
    wait: Wait | None = None

    # Kept out until the host lets them back.
    removed: dict[PlayerId, Removal] = field(default_factory=dict)
    # The tokens of seats that are gone, whose holders may join again.
    cleared_token_hashes: list[str] = field(default_factory=list)
    # Who owned the room when the recorded game began.
    teacher_id: PlayerId = ""
    # What `drawn_by` was before each open draw.
    earlier_drawers: list[PlayerId | None] = field(default_factory=list)
    # How many times each symbol of the pool is called.
    copies: int = 1
    # Groups of the pool in which a call for one is as good a call for the others.
    alike: tuple[tuple[Symbol, ...], ...] = ()
    # How much play each symbol had in earlier games: one for being in a pool, one for a call.
    played: dict[Symbol, int] = field(default_factory=dict)
    # The class's names, for pupils to choose from as they join.
    pupils: tuple[str, ...] = ()

    paper: PaperSet | None = None
    paper_check: PaperCheck | None = None
    paper_checks: int = 0
    # Checked at the reveal, and kept until the next call.
    claims: list[Claim] = field(default_factory=list)
    # The latest of those before the current one.
    rounds: list[Round] = field(default_factory=list)
    rounds_played: int = 0
    # The latest draw. See `standing_tie`.
    tie: TieDraw | None = None
    # A big screen has said that it is showing this game.
    on_screen: bool = False
    # It leads up to the pending call, which asks for no answer and is not yet among `calls`.
    verse: Verse | None = None
    own_verses: tuple[OwnVerse, ...] = ()
    # The names that get the easier board, by their appearance. Only their chooser is shown them.
    easier: dict[str, str] = field(default_factory=dict)
    easier_chooser_id: PlayerId = ""
    # Whether this game has had names that the list has since lost.
    had_easier: bool = False
    # The animal and colour of each of `pupils`, if the teacher gave them.
    pupil_looks: dict[str, tuple[int, int]] = field(default_factory=dict)
    # The checksum of a pupil's other name, such as the full one, and which of `pupils` it means.
    pupil_aliases: tuple[tuple[int, str], ...] = ()

    @property
    def question(self) -> Call | None:
        """The pending call, if players are to answer it."""
        return None if self.verse else self.pending

    @property
    def prize(self) -> str:
        prizes = self.settings.prizes
        return prizes[self.rounds_played] if self.rounds_played < len(prizes) else ""

    @property
    def in_play(self) -> bool:
        return self.phase not in (Phase.LOBBY, Phase.OVER)

    @property
    def has_humans_present(self) -> bool:
        return any(seat.is_present_human for seat in self.seats.values())

    def keeps_out(self, browser_hash: str) -> bool:
        return browser_hash != "" and any(
            removal.browser_hash == browser_hash for removal in self.removed.values()
        )

    def reads_whole_report(self, player_id: PlayerId) -> bool:
        return player_id == (self.teacher_id or self.owner_id)

    @property
    def calls_left(self) -> int:
        return len(self.pool) * self.copies - len(self.called) + len(self.repeatable)

    def callable_symbols(self) -> list[Symbol]:
        times = Counter(self.called)
        return [s for s in self.pool if times[s] < self.copies or s in self.repeatable]

    def right_answers(self, symbol: Symbol) -> tuple[Symbol, ...]:
        for group in self.alike:
            if symbol in group:
                return group
        return (symbol,)

    @property
    def standing_tie(self) -> TieDraw | None:
        """A draw is void while somebody who shares the winner's call had no lot in it."""
        if self.tie is None:
            return None
        calls = self.wins[self.tie.winner_id].calls
        rivals = {id_ for id_, win in self.wins.items() if win.calls <= calls}
        return self.tie if rivals.issubset(self.tie.among) else None

    def places(self) -> dict[PlayerId, int]:
        """Best first. Wins during one call share a place; where nobody calls, none do."""
        drawn = tie.winner_id if (tie := self.standing_tie) else None
        places = {drawn: 1} if drawn else {}
        place, calls = len(places), 0
        for win in sorted(self.wins.values(), key=lambda win: win.calls):
            if win.player_id != drawn:
                if win.calls == 0 or win.calls != calls:
                    place, calls = place + 1, win.calls
                places[win.player_id] = place
        return places

    def held_by(self, player_id: PlayerId) -> list[Seat]:
        seat = self.seats[player_id]
        return [seat, *map(self.seats.__getitem__, seat.companions)] if seat.companions else [seat]

    def is_calling(self, player_id: PlayerId) -> bool:
        return self.caller_id is not None and self.seats[self.caller_id].holder_id == player_id

    def leader(self) -> Seat:
        """The caller's device, or the host's when a bot or a timer calls."""
        caller = self.seats[self.caller_id] if self.caller_id else None
        return self.seats[caller.holder_id if caller and not caller.bot else self.host_id]

    def seats_after(self, player_id: PlayerId) -> Iterator[Seat]:
        """Everyone else, going round the table from this player."""
        seats = list(self.seats.values())
        index = list(self.seats).index(player_id)
        yield from seats[index + 1 :]
        yield from seats[:index]

    def next_present(self, player_id: PlayerId) -> PlayerId | None:
        return next((seat.id for seat in self.seats_after(player_id) if seat.present), None)

    def next_human(self, player_id: PlayerId) -> PlayerId | None:
        """The next person on another device, preferring one who is connected."""
        others = [s for s in self.seats_after(player_id) if s.holder_id == s.id and not s.bot]
        return next((seat.id for seat in sorted(others, key=lambda seat: not seat.present)), None)
