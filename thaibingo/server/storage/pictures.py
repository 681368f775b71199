"""What keeps a teacher's own pictures. Each belongs to a room or a homework, and goes with it.

It stands apart from `Store`, which other programs implement, and whose files are swapped whole.
"""

from collections.abc import Collection
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Literal, NamedTuple, Protocol

from thaibingo.server.storage.outcome import Outcome
from thaibingo.server.storage.store import Store

ID_LENGTH = 32


class Owner(NamedTuple):
    kind: Literal["room", "homework"]
    code: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.code}"


@dataclass(frozen=True, slots=True)
class PictureCaps:
    owner_count: int
    address_bytes: int
    total_bytes: int


class PictureStore(Protocol):
    """Each write checks its caps and is stored in one step, or raises StoreError."""

    async def add(self, owner: Owner, data: bytes, address: str) -> Outcome:
        """A repeat is `KEPT` too. Nothing is kept for an owner that is gone or closed."""

    async def ids(self, owner: Owner) -> list[str]: ...

    async def keep_only(self, owner: Owner, ids: Collection[str]) -> None: ...

    async def read(self, picture_id: str) -> bytes | None:
        """For as long as it has any owner."""


def id_of(data: bytes) -> str:
    return sha256(data).hexdigest()[:ID_LENGTH]


def is_sound_picture(picture_id: object, data: object) -> bool:
    return isinstance(data, bytes) and id_of(data) == picture_id


class StoreWithPictures:
    """Another program's `Store`, whose rooms take their pictures with them when they go."""

    def __init__(self, store: Store, pictures: PictureStore) -> None:
        self._store = store
        self._pictures = pictures

    def __getattr__(self, name: str) -> Any:
        return getattr(self._store, name)

    async def delete(self, code: str) -> None:
        await self._forget(code)
        await self._store.delete(code)

    async def set_aside(self, code: str, at: float) -> None:
        await self._forget(code)
        await self._store.set_aside(code, at)

    async def delete_unused_since(self, cutoff: float) -> list[str]:
        codes = await self._store.delete_unused_since(cutoff)
        for code in codes:
            await self._forget(code)
        return codes

    async def _forget(self, code: str) -> None:
        await self._pictures.keep_only(Owner("room", code), ())
