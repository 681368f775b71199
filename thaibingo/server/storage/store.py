"""What a storage back end provides. A write that returns is durable; one that fails raises."""

from dataclasses import dataclass
from typing import Protocol

# Covers the back ends' layouts and the messages between nodes. Each room names its own format:
# see `room.stored.migrations`. Format 1 is laid out as 2 is, but its servers take a newer room for
# a damaged one, so a store is marked as 2 when it is opened, and they then refuse it.
FORMAT_VERSION = 2


class StoreError(Exception):
    """The store can't be used just now. The text is one line, fit for an operator."""


class OwnedElsewhereError(StoreError):
    def __init__(self, node: str) -> None:
        super().__init__("Another server owns the room.")
        self.node = node


@dataclass(frozen=True, slots=True)
class StoredRoom:
    # The number of the last entry that the snapshot includes.
    seq: int
    snapshot: bytes
    entries: list[tuple[int, bytes]]


class Store(Protocol):
    name: str
    # Signs tokens and codes, and outlives restarts.
    secret: bytes

    @property
    def healthy(self) -> bool:
        """False from a failed write until one succeeds."""

    @property
    def tenure(self) -> str | None:
        """Names this server's lease. Loaded rooms are its own until that changes or is None."""

    async def load(self, code: str) -> StoredRoom | None:
        """Claims the room, or raises OwnedElsewhereError."""

    def release(self, code: str) -> None:
        """Let another server claim the room."""

    async def append(self, code: str, seq: int, entry: bytes, at: float) -> None: ...

    async def replace(self, code: str, seq: int, snapshot: bytes, at: float) -> None:
        """Store a snapshot in place of the old one and its entries."""

    async def delete(self, code: str) -> None: ...

    async def set_aside(self, code: str, at: float) -> None:
        """Take a damaged room out of service, keeping its data until it expires."""

    async def delete_unused_since(self, cutoff: float) -> list[str]: ...

    async def count(self) -> int: ...

    async def read_file(self, code: str, name: str) -> bytes | None: ...

    async def replace_files(self, code: str, files: dict[str, bytes]) -> None:
        """Swap all of a room's files at once. Nothing is kept for a room that is gone."""

    async def file_bytes(self) -> int: ...

    async def maintain(self) -> None:
        """Called every few seconds."""

    async def close(self) -> None: ...
