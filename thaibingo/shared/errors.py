"""Every way to say no. Clients translate the code; the message is for developers."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NotRequired, TypedDict


class ErrorCode(StrEnum):
    message: str

    def __new__(cls, code: str, message: str) -> "ErrorCode":
        member = str.__new__(cls, code)
        member._value_ = code
        member.message = message
        return member

    UNKNOWN_EVENT = "unknown_event", "There is no such event."
    BAD_PAYLOAD = "bad_payload", "The payload is not valid."
    BAD_NAME = "bad_name", "A name is 1 to 24 visible characters."
    BAD_SETTINGS = "bad_settings", "These settings don't go together."
    TOO_LARGE = "too_large", "The message is too large."
    TOO_DEEP = "too_deep", "The message is nested too deeply."

    ROOM_NOT_FOUND = "room_not_found", "No room has this code."
    SEAT_NOT_FOUND = "seat_not_found", "No room with this code has a seat for this token."
    SEAT_TAKEN_OVER = "seat_taken_over", "Another page now plays this seat."
    ROOM_FULL = "room_full", "The room is full."
    ROOM_LOCKED = "room_locked", "The room takes no more players."
    ROOM_DAMAGED = "room_damaged", "The room's saved game is damaged and was set aside."
    NOT_IN_ROOM = "not_in_room", "Create, join or rejoin a room first."
    ALREADY_IN_ROOM = "already_in_room", "This connection already has a seat. Leave it first."
    PLAYER_NOT_FOUND = "player_not_found", "No such player is in the room."

    WRONG_PHASE = "wrong_phase", "That can't be done in this phase."
    NOT_HOST = "not_host", "Only the host can do that."
    NOT_CALLER = "not_caller", "Only the caller can do that."
    STALE_TURN = "stale_turn", "That turn is not the current one."
    NO_PLAYERS = "no_players", "A game needs at least one board."
    NO_BOARD = "no_board", "You have no such board."
    BAD_CELL = "bad_cell", "That cell is free, blank or off the board."
    NOT_IN_POOL = "not_in_pool", "That symbol is not in this game."
    ALREADY_CALLED = "already_called", "That symbol has been called."
    NOT_CALLED = "not_called", "That cell's symbol has not been revealed."

    RATE_LIMITED = "rate_limited", "Too many requests. Slow down."
    TOO_MANY_ROOMS = "too_many_rooms", "This address created too many rooms. Wait a little."
    TOO_MANY_GUESSES = "too_many_guesses", "This address tried too many codes. Wait a little."
    SERVER_FULL = "server_full", "The server holds as many rooms as it may."
    NEVER_JOINED = "never_joined", "The connection took no seat in time."
    STORAGE_FAILED = "storage_failed", "The server could not save that. Try again."
    INTERNAL = "internal", "The server failed."


RETRYABLE = frozenset(
    {
        ErrorCode.RATE_LIMITED,
        ErrorCode.TOO_MANY_ROOMS,
        ErrorCode.TOO_MANY_GUESSES,
        ErrorCode.SERVER_FULL,
        ErrorCode.STORAGE_FAILED,
    }
)


class ErrorView(TypedDict):
    code: ErrorCode
    message: str
    retryable: NotRequired[bool]


@dataclass(frozen=True, slots=True)
class Refusal:
    code: ErrorCode
    detail: str = ""

    def view(self) -> ErrorView:
        view: ErrorView = {
            "code": self.code,
            "message": f"{self.code.message} {self.detail}".strip(),
        }
        if self.code in RETRYABLE:
            view["retryable"] = True
        return view
