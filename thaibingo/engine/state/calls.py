"""Calls, their timers, and what is kept of their answers."""

from dataclasses import dataclass
from enum import StrEnum

from thaibingo.shared.types import (
    PlayerId,
    Symbol,
)


class TimerKind(StrEnum):
    CALLER_ABSENT = "caller_absent"
    HOST_ABSENT = "host_absent"
    AUTO_CALL = "auto_call"
    AUTO_REVEAL = "auto_reveal"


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
class Response:
    """One player's part in one call, kept for the report."""

    answered: bool
    # None is "not on my board", or no answer.
    chosen: Symbol | None
    right: bool


@dataclass(frozen=True, slots=True)
class Record:
    symbol: Symbol
    responses: dict[PlayerId, Response]
