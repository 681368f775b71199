"""Calls, their timers, and what is kept of their answers."""

from dataclasses import dataclass
from enum import StrEnum

from thaibingo.shared.types import (
    PlayerId,
    Symbol,
    WaitReason,
)


class TimerKind(StrEnum):
    CALLER_ABSENT = "caller_absent"
    HOST_ABSENT = "host_absent"
    AUTO_CALL = "auto_call"
    AUTO_REVEAL = "auto_reveal"
    TAP_AWAITED = "tap_awaited"
    VERSE_ENDS = "verse_ends"


@dataclass(frozen=True, slots=True)
class Timer:
    id: int
    due: float


@dataclass(frozen=True, slots=True)
class Call:
    symbol: Symbol
    # None after a random draw.
    picked_by: PlayerId | None


@dataclass(frozen=True, slots=True)
class Verse:
    lines: tuple[str, ...]
    # When its last line is over.
    ends: float


@dataclass(frozen=True, slots=True)
class OwnVerse:
    symbol: Symbol
    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Wait:
    """Who holds up a game that would otherwise move on by itself."""

    reason: WaitReason
    player_ids: tuple[PlayerId, ...]


@dataclass(frozen=True, slots=True)
class Response:
    """One player's part in one call, kept for the report."""

    answered: bool
    # None is "not on my board", or no answer.
    chosen: Symbol | None
    right: bool
    helped: bool = False


@dataclass(frozen=True, slots=True)
class Record:
    symbol: Symbol
    responses: dict[PlayerId, Response]
