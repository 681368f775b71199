"""What keeps homework. It stands apart from `Store`, which other programs implement."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from thaibingo.server.storage.store import StoreError

# Apart from the rooms' format, so that an older server can still share the store.
HOMEWORK_FORMAT = 1


class Outcome(StrEnum):
    KEPT = "kept"
    NOT_FOUND = "not_found"
    HOMEWORK_FULL = "homework_full"
    ADDRESS_FULL = "address_full"
    SERVER_FULL = "server_full"


@dataclass(frozen=True, slots=True)
class Caps:
    """A result's bytes count against its homework, and the address that set that."""

    results: int
    homework_bytes: int
    address_count: int
    address_bytes: int
    total_count: int
    total_bytes: int


@dataclass(frozen=True, slots=True)
class Homework:
    secret_hash: bytes
    expires: float
    # What a pupil is given, as JSON.
    sheet: bytes


class HomeworkStore(Protocol):
    """Each write checks its caps and is stored in one step, or raises StoreError."""

    async def put(self, code: str, homework: Homework, address: str) -> Outcome:
        """Of a homework that is already there, only the sheet is replaced."""

    async def get(self, code: str) -> Homework | None: ...

    async def add_result(self, code: str, result_id: str, result: bytes) -> Outcome:
        """The first result with an id stays, and a repeat is `KEPT` too."""

    async def results(self, code: str) -> list[bytes]: ...

    async def delete_result(self, code: str, result_id: str) -> None: ...

    async def delete(self, code: str) -> None: ...

    async def delete_expired(self, now: float) -> None: ...


def check_format(stored: int) -> None:
    if stored > HOMEWORK_FORMAT:
        raise StoreError(
            f"The stored homework is from a newer version (format {stored}; "
            f"this one reads {HOMEWORK_FORMAT}). Upgrade."
        )
