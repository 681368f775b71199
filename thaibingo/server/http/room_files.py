"""Files that belong to a room, such as a recorded voice. They go when the room goes."""

from collections.abc import Mapping

from thaibingo.room.requests import RECORDING_DELETED, Request
from thaibingo.server.rooms.manager import Rooms
from thaibingo.server.storage.store import Store, StoreError
from thaibingo.shared.errors import RETRYABLE, Refusal
from thaibingo.shared.room_codes import is_code


class RoomFiles:
    """Every method may raise StoreError."""

    def __init__(self, rooms: Rooms, store: Store) -> None:
        self._rooms = rooms
        self._store = store

    async def is_host(self, code: str, token: str) -> bool:
        seat = await self._seat(code, token)
        return seat is not None and seat["isHost"] is True

    async def has_seat(self, code: str, token: str) -> bool:
        return await self._seat(code, token) is not None

    async def _seat(self, code: str, token: str) -> Mapping[str, object] | None:
        if not (is_code(code) and token and token.isascii()):
            return None
        return await self._ask(code, Request("", "room:peek", {}, token))

    async def _ask(self, code: str, request: Request) -> Mapping[str, object] | None:
        ack = await self._rooms.serve(code, request)
        if isinstance(ack, Refusal) and ack.code in RETRYABLE:
            raise StoreError(ack.code.message)
        return None if isinstance(ack, Refusal) else ack

    async def read(self, code: str, name: str) -> bytes | None:
        return await self._store.read_file(code, name)

    async def replace_all(self, code: str, files: dict[str, bytes]) -> None:
        await self._store.replace_files(code, files)

    async def delete_recording(self, code: str) -> None:
        """The room stops using it too, or its guests would go on playing their cached clips."""
        await self.replace_all(code, {})
        await self._ask(code, Request("", RECORDING_DELETED, {}))

    async def total_bytes(self) -> int:
        """Over every room on the server."""
        return await self._store.file_bytes()
