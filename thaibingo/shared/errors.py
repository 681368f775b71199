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
    SEAT_REMOVED = "seat_removed", "The host removed this player, and has not let them back."
    SEAT_CLEARED = "seat_cleared", "This seat was cleared away. Join again for a new one."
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
    ALL_MARKED = "all_marked", "One call marks one cell, and this symbol's calls are used up."
    NO_LATE_MARKS = "no_late_marks", "This room is by ear only."
    NOT_AVAILABLE = "not_available", "This game or way of calling has no such move."
    NOTHING_TO_UNDO = "nothing_to_undo", "Nothing has been called."
    LOBBY_ONLY = "lobby_only", "That setting can be changed only in the lobby."
    TOO_FEW_SYMBOLS = "too_few_symbols", "A board of this size needs {count} more."
    BAD_WORD = "bad_word", "Word {number} is empty, too long or a repeat."
    NOT_A_SYLLABLE = "not_a_syllable", "Entry {number} of `tones` is not one Thai syllable."
    NEEDS_MEANINGS = "needs_meanings", "{count} of the symbols have no picture or meaning to show."
    TOO_MANY_BOTS = "too_many_bots", "A room takes five bots."
    CANT_HOST = "cant_host", "Only a connected person on another device can take the room."
    BAD_KEY = "bad_key", "This big-screen link is wrong, or was replaced."

    BAD_MESSAGE = "bad_message", "A message is 1 to 200 visible characters."
    CHAT_OFF = "chat_off", "Chat is off in this room."
    MUTED = "muted", "The host has muted you."

    CARDS_FIXED = "cards_fixed", "Cards can be changed only before the first draw."
    CARD_SHAPE = "card_shape", "A card has 9 rows of 9 cells."
    CARD_NUMBER = "card_number", "Row {row}, column {col} holds no number from 1 to 90."
    CARD_REPEAT = "card_repeat", "{number} is on the card twice."
    CARD_MISPLACED = "card_misplaced", "{number} doesn't belong in column {col}."
    CARD_ROW = "card_row", "Row {row} has {count} numbers, and needs 5."
    CARD_COLUMN = "card_column", "Column {col} has {count} numbers, and needs 5."
    CARD_ORDER = "card_order", "Column {col} doesn't ascend from top to bottom."
    TOO_MANY_CARDS = "too_many_cards", "This room allows each player {count}."

    BAD_SET = "bad_set", "A set's code is up to 16 Latin letters and digits."
    OTHER_SET = "other_set", "The room has boards of another set. Remove those first."
    PAPER_FULL = "paper_full", "A room takes 500 paper boards, and has space for {count} more."
    PAPER_TOO_LATE = "paper_too_late", "This game doesn't call all that those boards hold."
    PAPER_NOT_FOUND = "paper_not_found", "The room has no paper board number {number}."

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
    facts: NotRequired[dict[str, int]]


@dataclass(frozen=True, slots=True)
class Refusal:
    code: ErrorCode
    detail: str = ""
    # The numbers that the message names, for a client to put in its translation.
    facts: dict[str, int] | None = None

    def view(self) -> ErrorView:
        message = self.code.message.format(**self.facts) if self.facts else self.code.message
        view: ErrorView = {"code": self.code, "message": f"{message} {self.detail}".strip()}
        if self.facts:
            view["facts"] = self.facts
        if self.code in RETRYABLE:
            view["retryable"] = True
        return view
