"""The client's events: what each carries, checked by pydantic, and what its ack adds."""

from typing import Annotated, Any, NotRequired, TypeAlias

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from thaibingo.shared import views
from thaibingo.shared.errors import ErrorCode, ErrorView, Refusal
from thaibingo.shared.types import CallingName, Mode, Sound, VariantName

# Generous: the rules judge names and codes, and give the better error.
Typed: TypeAlias = Annotated[str, Field(max_length=65536)]
Short: TypeAlias = Annotated[str, Field(max_length=256)]
Index: TypeAlias = Annotated[int, Field(ge=0, lt=2**31)]


@with_config(ConfigDict(strict=True, extra="forbid"))
class SettingsChoice(TypedDict, total=False):
    variant: VariantName
    mode: Mode
    obsolete: bool
    hints: bool
    calling: CallingName
    hostPlays: bool
    sound: Sound
    sameScreen: bool


@with_config(ConfigDict(strict=True))
class Payload(TypedDict):
    requestId: NotRequired[Annotated[str, Field(min_length=1, max_length=128)] | int]


class CreatePayload(Payload):
    name: Typed
    settings: NotRequired[SettingsChoice]
    companions: NotRequired[list[Typed]]
    page: NotRequired[Short]


class JoinPayload(Payload):
    code: Short
    name: Typed
    page: NotRequired[Short]


class TokenPayload(Payload):
    code: Short
    token: Short


class RejoinPayload(TokenPayload):
    page: NotRequired[Short]
    takeOver: NotRequired[bool]


class LockPayload(Payload):
    locked: bool


class VoicePayload(Payload):
    pack: Annotated[str, Field(pattern=r"^[A-Za-z0-9_.:-]{0,100}$")]


class CluePayload(Payload):
    playerId: Short
    given: bool


class MatchPayload(Payload):
    heard: Annotated[list[Short], Field(max_length=10)]


class TurnPayload(Payload):
    turn: Index


class CallPayload(TurnPayload):
    symbol: NotRequired[Short]


class BoardPayload(TurnPayload):
    board: NotRequired[Index]


class CellPayload(BoardPayload):
    row: Index
    col: Index


class MarkPayload(CellPayload):
    marked: NotRequired[bool]


CLIENT_EVENTS: dict[str, tuple[type, type]] = {
    "room:create": (CreatePayload, views.SeatAck),
    "room:join": (JoinPayload, views.SeatAck),
    "room:rejoin": (RejoinPayload, views.SeatAck),
    "room:peek": (TokenPayload, views.PeekAck),
    "room:leave": (Payload, views.Done),
    "room:close": (Payload, views.Done),
    "room:lock": (LockPayload, views.TurnAck),
    "room:voice": (VoicePayload, views.TurnAck),
    "seat:clue": (CluePayload, views.TurnAck),
    "state:sync": (Payload, views.ViewAck),
    "game:start": (Payload, views.TurnAck),
    "game:end": (Payload, views.TurnAck),
    "game:rematch": (Payload, views.TurnAck),
    "game:match": (MatchPayload, views.MatchAck),
    "game:call": (CallPayload, views.TurnAck),
    "game:select": (CellPayload, views.TurnAck),
    "game:pass": (BoardPayload, views.TurnAck),
    "game:reveal": (TurnPayload, views.TurnAck),
    "game:mark": (MarkPayload, views.TurnAck),
}
SERVER_EVENTS: dict[str, type] = {
    "state:patch": views.Patch,
    "room:gone": views.Gone,
    "connection:refused": ErrorView,
}

_ADAPTERS: dict[str, TypeAdapter[dict[str, Any]]] = {
    event: TypeAdapter(payload) for event, (payload, _) in CLIENT_EVENTS.items()
}


def parse(event: str, arguments: list[object]) -> dict[str, Any] | Refusal:
    adapter = _ADAPTERS.get(event)
    if adapter is None:
        return Refusal(ErrorCode.UNKNOWN_EVENT)
    if len(arguments) != 1 or not isinstance(arguments[0], dict):
        return Refusal(ErrorCode.BAD_PAYLOAD, "An event carries exactly one object.")
    # Many clients spell "left out" as null.
    given = {key: value for key, value in arguments[0].items() if value is not None}
    try:
        return adapter.validate_python(given)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        field = ".".join(map(str, first["loc"]))[:80]
        return Refusal(ErrorCode.BAD_PAYLOAD, f"{field}: {first['msg']}.")
