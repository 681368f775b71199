"""The client's events: what each carries, checked by pydantic, and what its ack adds."""

from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import GenericAlias
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    NotRequired,
    TypeAlias,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from thaibingo.shared import views
from thaibingo.shared.constants import (
    ANIMALS,
    COLOURS,
    MAX_ALIASES,
    MAX_CARDS,
    MAX_EASIER_SHEETS,
    MAX_HOLD_SECONDS,
    MAX_OWN_VERSES,
    MAX_PAPER_SET,
    MAX_PLAYERS,
    MAX_VERSE_LINES,
    MAX_WORDS,
)
from thaibingo.shared.declaration import declaration_of, wire_name
from thaibingo.shared.errors import ErrorCode, ErrorView, Refusal
from thaibingo.shared.types import (
    PersonalityName,
    Reaction,
    Settings,
    Word,
)

# Generous: the rules judge names and codes, and give the better error.
Typed: TypeAlias = Annotated[str, Field(max_length=65536)]
Short: TypeAlias = Annotated[str, Field(max_length=256)]
Index: TypeAlias = Annotated[int, Field(ge=0, lt=2**31)]
Symbols: TypeAlias = Annotated[list[Short], Field(max_length=MAX_WORDS)]


@cache
def _choice_of(record: Any) -> Any:
    """A dataclass as a client sends it: a field that has a default may be left out."""
    hints, parts = get_type_hints(record), {}
    for field in fields(record):
        hint = _checked(hints[field.name], declaration_of(field).range)
        parts[wire_name(field.name)] = hint if field.default is MISSING else NotRequired[hint]
    choice = cast(Any, TypedDict)(f"{record.__name__}Choice", parts)
    return with_config(ConfigDict(strict=True, extra="forbid"))(choice)


def _checked(hint: Any, bounds: tuple[int, int] | None = None) -> Any:
    least, most = bounds or (None, None)
    if get_origin(hint) is tuple:
        items = GenericAlias(list, _checked(get_args(hint)[0]))
        return Annotated[items, Field(min_length=least, max_length=most)]
    if isinstance(hint, type) and is_dataclass(hint):
        return _choice_of(hint)
    if hint is int:
        return Annotated[int, Field(ge=least, le=most)]
    return Short if hint is str else hint


# Their fields come from the dataclasses, which a type checker can't follow.
if TYPE_CHECKING:
    WordChoice: TypeAlias = dict[str, Any]
    SettingsChoice: TypeAlias = dict[str, Any]
else:
    WordChoice, SettingsChoice = _choice_of(Word), _choice_of(Settings)


@with_config(ConfigDict(strict=True))
class Payload(TypedDict):
    requestId: NotRequired[Annotated[str, Field(min_length=1, max_length=128)] | int]


class EntryPayload(Payload):
    # The same in all of a browser's tabs, so that a removed player can't just reload.
    browser: NotRequired[Short]


class CreatePayload(EntryPayload):
    name: Typed
    settings: NotRequired[SettingsChoice]
    companions: NotRequired[list[Typed]]
    page: NotRequired[Short]


class JoinPayload(EntryPayload):
    code: Short
    name: Typed
    page: NotRequired[Short]


class TokenPayload(Payload):
    code: Short
    token: Short


class RejoinPayload(TokenPayload, EntryPayload):
    page: NotRequired[Short]
    takeOver: NotRequired[bool]


class LockPayload(Payload):
    locked: bool


class VoicePayload(Payload):
    pack: Annotated[str, Field(pattern=r"^[A-Za-z0-9_.:-]{0,100}$")]


class CheckPayload(EntryPayload):
    code: Short


class NamesPayload(Payload):
    names: Annotated[list[Typed], Field(max_length=MAX_PLAYERS)]


@with_config(ConfigDict(strict=True))
class PupilLook(TypedDict):
    animal: Annotated[int, Field(ge=0, lt=ANIMALS)]
    colour: Annotated[int, Field(ge=0, lt=COLOURS)]


Aliases = Annotated[list[Annotated[int, Field(ge=0, lt=2**32)]], Field(max_length=MAX_ALIASES)]


class PupilsPayload(NamesPayload):
    looks: NotRequired[Annotated[list[PupilLook], Field(max_length=MAX_PLAYERS)]]
    aliases: NotRequired[Annotated[list[Aliases], Field(max_length=MAX_PLAYERS)]]


@with_config(ConfigDict(strict=True))
class OwnVerse(TypedDict):
    symbol: Short
    lines: Annotated[list[Short], Field(min_length=1, max_length=MAX_VERSE_LINES)]


class VersesPayload(Payload):
    verses: Annotated[list[OwnVerse], Field(max_length=MAX_OWN_VERSES)]


class WatchPayload(CheckPayload):
    key: NotRequired[Short]


class SettingsPayload(Payload):
    settings: SettingsChoice


class PausePayload(Payload):
    paused: bool


class RematchPayload(Payload):
    again: NotRequired[bool]


class ShowPayload(Payload):
    key: Short
    showing: bool


class HoldPayload(Payload):
    seconds: Annotated[int, Field(ge=1, le=MAX_HOLD_SECONDS)]
    forTap: NotRequired[bool]


class ChatPayload(Payload):
    text: Typed


class ReactionPayload(Payload):
    reaction: Reaction


class BotPayload(Payload):
    name: NotRequired[Typed]
    personality: NotRequired[PersonalityName]


class PaperSetPayload(Payload):
    count: Annotated[int, Field(ge=0, le=MAX_PAPER_SET)]
    easier: NotRequired[Annotated[int, Field(ge=0, le=MAX_EASIER_SHEETS)]]
    set: NotRequired[Short]


class _LessonPaperPayload(PaperSetPayload, SettingsPayload):
    pass


class PaperNumberPayload(Payload):
    number: Index


class PaperCheckPayload(PaperNumberPayload):
    name: NotRequired[Typed]


class LookPayload(Payload):
    animal: NotRequired[Annotated[int, Field(ge=0, lt=ANIMALS)]]
    colour: NotRequired[Annotated[int, Field(ge=0, lt=COLOURS)]]
    # Another player on the same screen.
    playerId: NotRequired[Short]


class CardCountPayload(Payload):
    count: Annotated[int, Field(ge=1, le=MAX_CARDS)]


class CardPayload(Payload):
    own: NotRequired[bool]
    board: NotRequired[Index]
    cells: NotRequired[
        Annotated[list[Annotated[list[Any], Field(max_length=99)]], Field(max_length=99)]
    ]


class PlayerPayload(Payload):
    playerId: Short


class HandBackPayload(PlayerPayload):
    seatId: Short


class MutePayload(PlayerPayload):
    muted: bool


class CluePayload(PlayerPayload):
    given: bool


class MatchPayload(Payload):
    heard: Annotated[list[Short], Field(max_length=10)]


class TurnPayload(Payload):
    turn: Index


class SkipPayload(TurnPayload):
    playerId: Short


class CallPayload(TurnPayload):
    symbol: NotRequired[Short]


class BoardPayload(TurnPayload):
    board: NotRequired[Index]


class CellPayload(BoardPayload):
    row: Index
    col: Index


class SelectPayload(CellPayload):
    helped: NotRequired[bool]


class PassPayload(BoardPayload):
    helped: NotRequired[bool]


class ShowCluePayload(TurnPayload):
    helps: NotRequired[bool]


class MarkPayload(CellPayload):
    marked: NotRequired[bool]


class WordsPayload(Payload):
    words: Annotated[list[WordChoice], Field(max_length=MAX_WORDS)]


class _TextPayload(Payload):
    text: str


CLIENT_EVENTS: dict[str, tuple[type, type]] = {
    "room:create": (CreatePayload, views.SeatAck),
    "room:join": (JoinPayload, views.SeatAck),
    "room:rejoin": (RejoinPayload, views.SeatAck),
    "room:watch": (WatchPayload, views.ViewAck),
    "room:check": (CheckPayload, views.CheckAck),
    "room:peek": (TokenPayload, views.PeekAck),
    "room:leave": (Payload, views.Done),
    "room:close": (Payload, views.Done),
    "room:lock": (LockPayload, views.TurnAck),
    "room:voice": (VoicePayload, views.TurnAck),
    "room:settings": (SettingsPayload, views.TurnAck),
    "room:handover": (PlayerPayload, views.TurnAck),
    "room:rekey": (Payload, views.TurnAck),
    "room:report": (Payload, views.Report),
    "room:pupils": (PupilsPayload, views.TurnAck),
    "room:easier": (NamesPayload, views.TurnAck),
    "room:verses": (VersesPayload, views.TurnAck),
    "seat:boards": (PlayerPayload, views.BoardsAck),
    "room:words": (Payload, views.WordsAck),
    "room:export": (Payload, views.ExportAck),
    "seat:remove": (PlayerPayload, views.TurnAck),
    "seat:handBack": (HandBackPayload, views.TurnAck),
    "seat:readmit": (PlayerPayload, views.TurnAck),
    "seat:clearAbsent": (Payload, views.TurnAck),
    "seat:mute": (MutePayload, views.TurnAck),
    "seat:clue": (CluePayload, views.TurnAck),
    "state:sync": (Payload, views.ViewAck),
    "game:start": (Payload, views.TurnAck),
    "game:end": (Payload, views.TurnAck),
    "game:rematch": (RematchPayload, views.TurnAck),
    "game:another": (Payload, views.TurnAck),
    "game:match": (MatchPayload, views.MatchAck),
    "game:call": (CallPayload, views.TurnAck),
    "game:select": (SelectPayload, views.TurnAck),
    "game:pass": (PassPayload, views.TurnAck),
    "game:clue": (ShowCluePayload, views.TurnAck),
    "game:reveal": (TurnPayload, views.TurnAck),
    "game:mark": (MarkPayload, views.TurnAck),
    "game:undo": (TurnPayload, views.TurnAck),
    "game:skip": (SkipPayload, views.TurnAck),
    "game:replay": (TurnPayload, views.TurnAck),
    "game:pause": (PausePayload, views.TurnAck),
    "game:hold": (HoldPayload, views.TurnAck),
    "cards:count": (CardCountPayload, views.TurnAck),
    "cards:swap": (CardPayload, views.TurnAck),
    "paper:add": (PaperSetPayload, views.PaperAddAck),
    "paper:clear": (Payload, views.TurnAck),
    "paper:check": (PaperCheckPayload, views.PaperCheckAck),
    "paper:takeBack": (PaperNumberPayload, views.TurnAck),
    "paper:sheets": (Payload, views.SheetsAck),
    "paper:near": (Payload, views.NearAck),
    "game:breakTie": (Payload, views.TurnAck),
    "rounds:list": (Payload, views.RoundsAck),
    "screen:show": (ShowPayload, views.Done),
    "rounds:clear": (Payload, views.TurnAck),
    "player:look": (LookPayload, views.TurnAck),
    "chat:send": (ChatPayload, views.TurnAck),
    "reaction:send": (ReactionPayload, views.TurnAck),
    "bot:add": (BotPayload, views.BotAck),
}
SERVER_EVENTS: dict[str, type] = {
    "state:patch": views.Patch,
    "room:gone": views.Gone,
    "connection:refused": ErrorView,
}

# What each `POST /api/NAME` carries.
_LOOKUP_ADAPTERS: dict[str, TypeAdapter[Any]] = {
    "deck": TypeAdapter(SettingsPayload),
    "paper": TypeAdapter(_LessonPaperPayload),
    "read": TypeAdapter(WordsPayload),
    "text": TypeAdapter(_TextPayload),
}
_ADAPTERS: dict[str, TypeAdapter[dict[str, Any]]] = {
    event: TypeAdapter(payload) for event, (payload, _) in CLIENT_EVENTS.items()
}


def _without_nulls(given: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _without_nulls(value) if isinstance(value, dict) else value
        for key, value in given.items()
        if value is not None
    }


def parse(event: str, arguments: list[object]) -> dict[str, Any] | Refusal:
    return _parse(_ADAPTERS.get(event), arguments)


def parse_lookup(name: str, payload: object) -> dict[str, Any] | Refusal:
    return _parse(_LOOKUP_ADAPTERS.get(name), [payload])


def _parse(
    adapter: TypeAdapter[dict[str, Any]] | None, arguments: list[object]
) -> dict[str, Any] | Refusal:
    if adapter is None:
        return Refusal(ErrorCode.UNKNOWN_EVENT)
    if len(arguments) != 1 or not isinstance(arguments[0], dict):
        return Refusal(ErrorCode.BAD_PAYLOAD, "An event carries exactly one object.")
    # Many clients spell "left out" as null.
    given = _without_nulls(arguments[0])
    try:
        return adapter.validate_python(given)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        field = ".".join(map(str, first["loc"]))[:80]
        return Refusal(ErrorCode.BAD_PAYLOAD, f"{field}: {first['msg']}.")
