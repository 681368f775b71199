"""What keeps homework. It stands apart from `Store`, which other programs implement."""

from dataclasses import dataclass
from typing import Protocol
from zlib import crc32

import orjson

from thaibingo.server.storage.outcome import Outcome
from thaibingo.server.storage.store import StoreError

# Apart from the rooms' format. Format 2 keeps a closed homework's results, which 1 would delete.
HOMEWORK_FORMAT = 2
# What a closed homework has in place of its sheet, and so of its names.
NO_SHEET = b"{}"
# How long after its end a homework's results wait for their teacher.
RESULTS_WAIT_SECONDS = 365 * 86400


@dataclass(frozen=True, slots=True)
class Caps:
    """A result's bytes count against its homework, and the address that set that."""

    results: int
    homework_bytes: int
    address_count: int
    address_bytes: int
    total_count: int
    total_bytes: int
    # What one sender may hand in for one homework.
    sender_results: int
    sender_bytes: int


@dataclass(frozen=True, slots=True)
class Homework:
    secret_hash: bytes
    expires: float
    # What a pupil is given, as JSON.
    sheet: bytes


@dataclass(frozen=True, slots=True)
class StoredResult:
    id: str
    data: bytes
    # Format 1 recorded neither.
    received: float | None
    crc: int | None


class HomeworkStore(Protocol):
    """Each write checks its caps and is stored in one step, or raises StoreError."""

    async def put(self, code: str, homework: Homework, address: str) -> Outcome:
        """Of a homework that is already there, only the sheet is replaced."""

    async def get(self, code: str) -> Homework | None: ...

    async def add_result(self, code: str, result: StoredResult, sender: str) -> Outcome:
        """The first result with an id stays, and a repeat is `KEPT` too."""

    async def results(self, code: str) -> list[StoredResult]: ...

    async def delete_result(self, code: str, result_id: str) -> None:
        """A closed homework goes with its last result."""

    async def delete(self, code: str) -> None: ...

    async def close_expired(self, now: float) -> None:
        """Drops their sheets. One goes whole if it has no results, or they have waited too long."""


def is_sound_result(data: object, crc: object) -> bool:
    try:
        return (
            isinstance(data, bytes)
            and crc in (None, crc32(data))
            and isinstance(orjson.loads(data), dict)
        )
    except orjson.JSONDecodeError:
        return False


def check_format(stored: int) -> None:
    if stored > HOMEWORK_FORMAT:
        raise StoreError(
            f"The stored homework is from a newer version (format {stored}; "
            f"this one reads {HOMEWORK_FORMAT}). Upgrade."
        )
